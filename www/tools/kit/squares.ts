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

export function readSquare(argument: string, typed: string, n: number): Square {
  const [square, ...others] = readSquares(argument, typed, n, "0.1");
  if (!square || others.length > 0) throw refused({ argument, min: 0, max: n - 1, example: "0.1" });
  return square;
}
