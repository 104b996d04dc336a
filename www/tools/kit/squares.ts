// Squares in a link: `row.col`, and several joined by underscores.

import type { Square } from "../../engine/steps.ts";
import { refused, tidy } from "../../player/typed.ts";

export function writeSquares(squares: Square[]): string {
  return [...new Set(squares.map(({ row, col }) => `${row}.${col}`))].join("_");
}

export function readSquares(argument: string, typed: string, n: number, example = "0.1_2.0"): Square[] {
  return [...new Set(tidy(typed).split(/[_\s]+/))].filter(Boolean).map((pair) => {
    const [row = n, col = n] = /^(\d+)\.(\d+)$/.exec(pair)?.slice(1).map(Number) ?? [];
    if (row >= n || col >= n) throw refused({ argument, min: 0, max: n - 1, example });
    return { row, col };
  });
}
