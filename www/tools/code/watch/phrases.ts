// The small parts that sentences about a program are made of.

import { html, type TemplateResult } from "lit-html";
import type { Square } from "../../../engine/steps.ts";
import { chance, signed } from "../../../player/numbers.ts";
import { squareId } from "../../../player/ui/board.ts";

/** A longer value would push its sentence out of its box. The variables show more of it. */
export const LONGEST_CODE = 32;

export function clipped(written: string, most: number): string {
  const letters = [...written];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : written;
}

/** One of the program's own names or values. */
export function code(written: string): TemplateResult {
  return html`<code>${clipped(written, LONGEST_CODE)}</code>`;
}

/** It may be off the board. Pointing at it lights the square. */
export function square({ row, col }: Square): TemplateResult {
  return html`<b data-lights=${squareId({ row, col })}>(${signed(row)},\u00a0${signed(col)})</b>`;
}

/** A value of the knight's, which in a wrong program can be anything. */
export function amount(value: number, digits = 6): string {
  if (!Number.isFinite(value) || (Number.isInteger(value) && Math.abs(value) < 10 ** Math.max(digits, 5)))
    return String(value);
  return Math.abs(value) >= 1e5 ? value.toExponential(digits - 1).replace("+", "") : chance(String(value), digits);
}

export function joined(parts: unknown[], between: string): unknown[] {
  return parts.flatMap((part, place) => (place ? [between, part] : [part]));
}
