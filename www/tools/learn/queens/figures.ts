// The queens' figures, by the names that its stops use.

import type { QueensRun } from "../../../player/queens/run.ts";
import type { MakeFigure } from "../figure.ts";
import { diagonals, slots } from "./lines.ts";
import { bits, frames, masks } from "./masks.ts";
import { backtrack, marks, slope, work } from "./search.ts";

/** These two need the module of tools, so they load apart. */
async function positions(): Promise<typeof import("./positions.ts")> {
  const module = await import("./positions.ts");
  await module.loadTools();
  return module;
}

export const FIGURES: Record<string, MakeFigure<QueensRun>> = {
  byHand: async (setting) => (await positions()).byHand(setting),
  sizes: async (setting) => (await positions()).sizes(setting),
  backtrack,
  slope,
  diagonals,
  marks,
  slots,
  masks,
  bits,
  frames,
  work,
};
