// The knight's figures, by the names that its stops use.

import type { KnightRun } from "../../../player/knight/run.ts";
import type { MakeFigure } from "../figure.ts";
import { calls, memo } from "./calls.ts";
import { fourMethods } from "./four-methods.ts";
import { flock, overview, walk } from "./random.ts";
import { eighths, inPlace, merge, twoTables, walks } from "./tables.ts";

export const FIGURES: Record<string, MakeFigure<KnightRun>> = {
  overview,
  walk,
  flock,
  eighths,
  walks,
  merge,
  inPlace,
  calls,
  memo,
  fourMethods,
  twoTables,
};
