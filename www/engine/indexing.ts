// Builds a large board's index in the workers. It serves all four methods, so it is kept by n.

import type { Job } from "../player/problem.ts";
import { CORES, share } from "./pool.ts";
import { indexJobs, loadTools } from "./tools.ts";

/** A quarter of a megabyte at n=16. */
const built = new Map<number, BigUint64Array>();

export async function indexParts(n: number, { signal, report }: Job): Promise<BigUint64Array> {
  const known = built.get(n);
  if (known) return known;
  await loadTools();
  const jobs = indexJobs(n);
  report(0);
  const { results } = await share({
    jobs,
    workers: CORES,
    run: (call, job) => call("indexJob", n, job),
    signal,
    report,
  });
  const parts = BigUint64Array.from(results.flatMap((part) => [...part]));
  built.set(n, parts);
  return parts;
}
