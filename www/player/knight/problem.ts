// The knight's problem: its route, the keys of its link, and its styles.

import type { KnightMethod } from "../../engine/steps.ts";
import type { Problem } from "../problem.ts";
import { readNumber, tidy } from "../typed.ts";
import { KnightRun } from "./run.ts";
import { text } from "./words.ts";
import "./knight.css";

export const knight: Problem = {
  id: "knight",
  title: () => text().title,
  // LeetCode's own name for it.
  aliases: { column: "col" },
  open(fields) {
    const n = readNumber(fields.n ?? "8");
    const middle = String(Math.floor((n - 1) / 2));
    return new KnightRun({
      n,
      k: readNumber(fields.k ?? "10"),
      row: readNumber(fields.row ?? middle),
      col: readNumber(fields.col ?? middle),
      method: tidy(fields.method ?? "moves") as KnightMethod,
    });
  },
};
