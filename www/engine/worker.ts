// Inside a worker: instantiates the tools module, then answers one call for each message.

import * as tools from "../../generated/tools.js";

export type Request = { module: WebAssembly.Module } | { name: string; args: unknown[] };
/** A cloned `Error` loses its own fields, so they travel beside its message. */
export type Reply = { value: unknown } | { message: string; details: object };

function answer(name: string, args: unknown[]): Reply {
  try {
    return { value: Reflect.apply(Reflect.get(tools, name), undefined, args) };
  } catch (error) {
    // Anything but a refusal may have left the module broken, and counts as the worker's death.
    if (!(error instanceof RangeError && "argument" in error)) throw error;
    return { message: error.message, details: { ...error } };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("module" in data) tools.initSync({ module: data.module });
  self.postMessage("module" in data ? { value: "ready" } : answer(data.name, data.args));
};
