// Shares numbered jobs among workers. The result is every job's, or an error: never a part.

import { type Call, withWorker } from "./workers.ts";

/** Each worker holds its next job too, so that it never idles while the main thread is drawing. */
const IN_FLIGHT = 2;
/** The workers that may be replaced before the whole run is given up. */
const MOST_DEATHS = 3;
/** A worker killed from outside raises no event. The longest job takes about a second. */
const SILENCE_MS = 30_000;

export const CORES = navigator.hardwareConcurrency || 2;

interface Sharing<T> {
  jobs: number;
  workers: number;
  run(call: Call, job: number): Promise<T>;
  signal: AbortSignal;
  /** Told the share of jobs done, and the results so far. */
  report(done: number, results: T[]): void;
}

/** `ms` runs from the first job to the last, so it leaves out starting the first worker. */
export async function share<T>({
  jobs,
  workers,
  run,
  signal,
  report,
}: Sharing<T>): Promise<{ results: T[]; ms: number }> {
  const queue = Array.from({ length: jobs }, (_, job) => job);
  const results: T[] = [];
  const over = new AbortController();
  const stop = (): void => over.abort(signal.reason);
  let [finished, deaths] = [0, 0];
  let [start, end] = [0, 0];

  async function takeJobs(call: Call, held: Set<number>, heard: () => void): Promise<void> {
    start ||= performance.now();
    for (let job = queue.shift(); job !== undefined; job = queue.shift()) {
      held.add(job);
      results[job] = await run(call, job);
      held.delete(job);
      heard();
      end = performance.now();
      finished += 1;
      report(finished / jobs, results);
    }
  }

  /** One worker, and its replacements. */
  async function lane(): Promise<void> {
    while (queue.length > 0) {
      const held = new Set<number>();
      const life = new AbortController();
      const quit = (): void => life.abort(over.signal.reason);
      let timer: ReturnType<typeof setTimeout> | undefined;
      const heard = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => life.abort(new Error("a worker stopped answering")), SILENCE_MS);
      };
      over.signal.addEventListener("abort", quit);
      heard();
      try {
        await withWorker(life.signal, (call) =>
          Promise.all(Array.from({ length: IN_FLIGHT }, () => takeJobs(call, held, heard))),
        );
      } catch (error) {
        deaths += 1;
        if (over.signal.aborted || deaths > MOST_DEATHS) throw error;
        queue.push(...held);
      } finally {
        clearTimeout(timer);
      }
    }
  }

  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: Math.min(workers, jobs) }, lane));
    return { results, ms: end - start };
  } finally {
    signal.removeEventListener("abort", stop);
    over.abort();
  }
}
