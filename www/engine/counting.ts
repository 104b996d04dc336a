// Counts the solutions in the workers, afresh each time.

import { share } from "./pool.ts";
import { countJobs, loadTools } from "./tools.ts";

/** The counter with only some of its ideas, or with all. */
export type Rung = "plain" | "mirror" | "symmetric" | "tuned";

export interface Counted {
  solutions: number;
  ms: number;
}

/** `report` is told the share of jobs done, and how many solutions they stand for. */
export async function countInWorkers(
  n: number,
  rung: Rung,
  workers: number,
  signal: AbortSignal,
  report: (done: number, soFar: number) => void,
): Promise<Counted> {
  await loadTools();
  const sum = (shares: number[]): number => shares.reduce((total, part) => total + part, 0);
  const { results, ms } = await share<number>({
    jobs: countJobs(n, rung),
    workers,
    run: (call, job) => call("countJob", n, rung, job),
    signal,
    report: (done, shares) => report(done, sum(shares)),
  });
  return { solutions: sum(results), ms };
}
