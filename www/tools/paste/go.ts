// Leads from a reading or a verdict to its place on the page.

import type { Input, Square } from "../../engine/tools.ts";
import { open, problemNamed } from "../../player/actions/open.ts";
import type { KnightRun } from "../../player/knight/problem.ts";
import type { Fields, Run } from "../../player/problem.ts";
import type { QueensRun } from "../../player/queens/problem.ts";
import { state } from "../../player/state.ts";
import { closeDialog } from "../../player/views/dialog.ts";
import { writePlaced } from "../kit/placed.ts";

const MAX_STEPPED = 16;

/** Keeps the method, if the page is on this problem already. */
function goTo(id: string, fields: Fields, step?: (run: Run) => number, options?: Fields): Promise<boolean> {
  const kept = state.run?.problem.id === id ? state.run.fields : {};
  return open(problemNamed(id), { ...kept, ...fields }, { step, options, address: "push" });
}

function knightFields(n: number, k: number, { row, col }: Square): Fields {
  return { n: String(n), k: String(k), row: String(row), col: String(col) };
}

/** A board too large to step through can still be counted, so its panel opens. */
export function goToInput(input: Input): Promise<boolean> {
  if (input.kind === "knight") return goTo("knight", knightFields(input.n, input.k, input.start));
  return input.n > MAX_STEPPED
    ? goTo("queens", {}, undefined, { ...state.options, panel: "count" })
    : goTo("queens", { n: String(input.n) });
}

export function goToMove({ n, k, start }: { n: number; k: number; start: Square }, move: number): void {
  closeDialog();
  void goTo("knight", knightFields(n, k, start), (run) => (run as KnightRun).engine.stepOfMove(move));
}

export function goToSolution(n: number, number: number): void {
  closeDialog();
  void goTo("queens", { n: String(n) }, (run) => (run as QueensRun).engine.stepOfSolution(number));
}

export function goToPractice(n: number, queens: Square[]): void {
  closeDialog();
  void goTo("queens", { n: String(n) }, undefined, { ...state.options, panel: "place", placed: writePlaced(queens) });
}
