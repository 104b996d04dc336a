// N-Queens: its route, the keys of its link, and its styles.

import { limits, Queens } from "../../engine/steps.ts";
import type { Problem } from "../problem.ts";
import { readChoice, readWhole } from "../typed.ts";
import { METHODS, numbering, QueensRun } from "./run.ts";
import { text } from "./words.ts";
import "./queens.css";

/** The indexes of large boards, which serve all four methods. At n=16 one is a quarter of a megabyte. */
const indexes = new Map<number, BigUint64Array>();

export const queens: Problem = {
  id: "queens",
  title: () => text().title,
  shortTitle: () => text().title,
  keys: [numbering],
  open(fields, job) {
    const { stepped, inWorkers } = limits();
    const n = readWhole("n", fields.n ?? "8", 1, stepped);
    const method = readChoice("method", fields.method ?? "scan", METHODS);
    const make = (): QueensRun => new QueensRun(new Queens({ n, method }, indexes.get(n)), n, method);
    if (n < inWorkers || indexes.has(n)) return make();
    return import("../../engine/indexing.ts").then(async ({ buildIndex }) => {
      indexes.set(n, await buildIndex(n, job.signal, job.report));
      return make();
    });
  },
};
