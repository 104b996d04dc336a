// The queens' figures, by the names that its stops use.

import type { QueensRun } from "../../../player/queens/run.ts";
import type { MakeFigure } from "../figure.ts";
import { diagonals, slots } from "./lines.ts";
import { bits, frames, masks } from "./masks.ts";
import { byHand, sizes } from "./positions.ts";
import { backtrack, marks, slope, work } from "./search.ts";

export const FIGURES: Record<string, MakeFigure<QueensRun>> = {
  byHand,
  sizes,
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
