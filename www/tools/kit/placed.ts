// The `placed` key of a link: hand-placed queens as `row.col`, joined by underscores.

import type { Square } from "../../engine/steps.ts";
import { refused } from "../../player/typed.ts";

/** The largest board on which queens can be placed by hand. */
export const MAX_PLACED = 12;

export function writePlaced(queens: Square[]): string {
  return [...new Set(queens.map(({ row, col }) => `${row}.${col}`))].join("_");
}

export function readPlaced(placed: string, n: number): Square[] {
  return [...new Set(placed.split(/[_\s]+/))].filter(Boolean).map((pair) => {
    const [row = n, col = n] = /^(\d+)\.(\d+)$/.exec(pair)?.slice(1).map(Number) ?? [];
    if (row >= n || col >= n) throw refused({ argument: "placed", min: 0, max: n - 1, example: "0.1_2.0" });
    return { row, col };
  });
}
