// Calling the tools module off the main thread. There is no shared memory, so cancelling a call
// means terminating its worker.

import type * as tools from "./tools.ts";
import { loadTools } from "./tools.ts";
import type { Reply, Request } from "./worker.ts";
import ToolsWorker from "./worker.ts?worker&inline";

type Tools = typeof tools;
type Name = { [K in keyof Tools]: Tools[K] extends (...args: never[]) => unknown ? K : never }[keyof Tools];

export type Call = <K extends Name>(name: K, ...args: Parameters<Tools[K]>) => Promise<ReturnType<Tools[K]>>;

/** Lends `work` a worker that has started. It ends when the work does, or when `signal` aborts. */
export async function withWorker<T>(signal: AbortSignal, work: (call: Call) => Promise<T>): Promise<T> {
  const module = await loadTools();
  signal.throwIfAborted();
  const worker = new ToolsWorker();
  // A worker answers in the order in which it was asked.
  const waiting: ((reply: Reply) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.shift()?.(data);
  const ask = async (request: Request): Promise<never> => {
    worker.postMessage(request);
    const reply = await new Promise<Reply>((resolve) => waiting.push(resolve));
    if ("value" in reply) return reply.value as never;
    throw Object.assign(new RangeError(reply.message), reply.details);
  };
  const listening = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: listening.signal });
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`a worker stopped (${event.message || "it could not start"})`));
    };
  });
  try {
    return await Promise.race([ask({ module }).then(() => work((name, ...args) => ask({ name, args }))), ended]);
  } finally {
    listening.abort();
    worker.terminate();
  }
}
