// Calling functions in a worker. There is no shared memory, so cancelling means terminating it.

import type { Request } from "./serve.ts";

type Callable = (...args: never[]) => unknown;

export type Call<F> = <K extends keyof F & string>(
  name: K,
  ...args: Parameters<Extract<F[K], Callable>>
) => Promise<ReturnType<Extract<F[K], Callable>>>;

/** Lends `work` a new worker. It ends when the work does, or when `signal` aborts. */
export async function withWorker<F, T>(
  Script: new () => Worker,
  signal: AbortSignal,
  work: (call: Call<F>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = new Script();
  // A worker answers in the order in which it was asked.
  const waiting: ((value: never) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data as never);
  const call = (name: string, ...args: unknown[]): Promise<never> =>
    new Promise((resolve) => {
      worker.postMessage({ name, args } satisfies Request);
      waiting.push(resolve);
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
    return await Promise.race([work(call), ended]);
  } finally {
    listening.abort();
    worker.terminate();
  }
}
