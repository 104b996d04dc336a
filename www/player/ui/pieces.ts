// The pieces, as paths in a 100×100 box. Chess glyphs differ from font to font, or are missing.

import { svg, type TemplateResult } from "lit-html";
import type { Point } from "./board.ts";

const BASE = "M27 78h46a5 5 0 0 1 5 5v6H22v-6a5 5 0 0 1 5-5z";
const PEARLS = [
  [13, 31],
  [31, 19],
  [50, 14],
  [69, 19],
  [87, 31],
].map(([x, y]) => `M${x} ${y}m-5.5 0a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0z`);

const SHAPES = {
  queen: `M29 74C27 62 19 50 14 34L33 53 31 22 44 50 50 17 56 50 69 22 67 53 86 34C81 50 73 62 71 74z${PEARLS.join("")}${BASE}`,
  knight: `M31 74C31 61 46 57 48 44 43 49 37 50 32 52L27 58C24 61 19 60 16 57 13 54 13 51 15 48L25 32C27 26 30 23 34 21L34 9 43 17 48 9 52 18C73 21 79 46 74 74zM33 33a3 3 0 1 1 6 0a3 3 0 1 1-6 0z${BASE}`,
};

/** The outer group holds the position, so that `kind` is free to animate the inner one. */
export function piece(shape: keyof typeof SHAPES, { x, y }: Point, size: number, kind = ""): TemplateResult {
  return svg`<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})">
    <path class="piece ${kind}" d=${SHAPES[shape]} />
  </g>`;
}
