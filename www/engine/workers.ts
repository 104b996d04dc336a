// Calling the tools module off the main thread. There is no shared memory, so cancelling a call
// means terminating its worker.

import type * as tools from "./tools.ts";
import { loadTools } from "./tools.ts";
import type { Reply, Request } from "./worker.ts";
import ToolsWorker from "./worker.ts?worker&inline";

type Tools = typeof tools;
type Name = { [K in keyof Tools]: Tools[K] extends (...args: never[]) => unknown ? K : never }[keyof Tools];

/** One call at a time: wait for each before making the next. */
export type Call = <K extends Name>(name: K, ...args: Parameters<Tools[K]>) => Promise<ReturnType<Tools[K]>>;

/** Lends `work` a worker, which ends when the work does or when `signal` aborts. */
export async function withWorker<T>(signal: AbortSignal, work: (call: Call) => Promise<T>): Promise<T> {
  const module = await loadTools();
  signal.throwIfAborted();
  const worker = new ToolsWorker();
  const send = (request: Request): void => worker.postMessage(request);
  const call: Call = (name, ...args) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("value" in data) resolve(data.value as never);
        else reject(Object.assign(new RangeError(data.message), data.details));
      };
      send({ name, args });
    });
  const listening = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`a worker stopped (${event.message || "it could not start"})`));
    };
  });
  try {
    send({ module });
    return await Promise.race([work(call), ended]);
  } finally {
    listening.abort();
    worker.terminate();
  }
}
