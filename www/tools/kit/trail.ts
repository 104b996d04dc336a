// The path of one knight.

import { svg, type TemplateResult } from "lit-html";
import type { Square } from "../../engine/steps.ts";
import { landing } from "../../player/knight/flows.ts";
import { knightAt } from "../../player/knight/heat.ts";
import { type Board, centre, cross, isOn } from "../../player/ui/board.ts";

/** The hops that a trail shows behind its knight. */
const TRAIL_HOPS = 12;

/** One knight's walk so far. If it has fallen off, it ends in a cross on the rim. */
export function trail(board: Board, walk: Square[]): TemplateResult {
  const [last, previous] = [walk.at(-1) as Square, walk.at(-2)];
  const fell = previous && !isOn(board.n, last);
  const end = fell ? landing(board, previous, last) : centre(board, last);
  const points = [...walk.slice(-TRAIL_HOPS - 1, -1).map((square) => centre(board, square)), end];
  const path = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg`<path class="halo" d=${path} /><path class="arrow ink" d=${path} />
    <path class="stops" d=${points
      .slice(0, -1)
      .map(({ x, y }) => `M${x} ${y}h0`)
      .join("")} />${fell ? cross(end, 6, "bad") : knightAt(board, last)}`;
}
