// The DP, one square in a step, with both of its tables.

import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Square } from "../../../engine/steps.ts";
import { chance } from "../../numbers.ts";
import { type Board, outline, squareName } from "../../ui/board.ts";
import type { Box } from "../../ui/sized.ts";
import { drops, jumpArrows, RIM } from "../flows.ts";
import type { Telling } from "../run.ts";
import { probabilityScale } from "../scale.ts";
import { text } from "../sentence-words.ts";
import { AXIS, drawSheets, heatBoard, LEGEND_HEIGHT } from "../sheets.ts";
import { drawLedger, roomForStrip } from "../strip.ts";
import { text as names } from "../words.ts";

const HEADING_HEIGHT = 20;

/** Side by side or one above the other, whichever gives the larger boards. */
function twoBoards(n: number, { width, height }: Box, below: number): [Board, Board] {
  const beside = (x: number): Board =>
    heatBoard(n, { x, y: HEADING_HEIGHT, width: width / 2, height: height - HEADING_HEIGHT }, below);
  const half = (height - below - LEGEND_HEIGHT) / 2;
  const above = (y: number): Board =>
    heatBoard(n, { y: y + HEADING_HEIGHT, width, height: half - HEADING_HEIGHT + LEGEND_HEIGHT });
  return above(0).width > beside(0).width ? [above(0), above(half)] : [beside(0), beside(width / 2)];
}

function heading(board: Board, label: string): TemplateResult {
  return svg`<text class="heading" x=${board.x + board.width / 2} y=${board.y - RIM - AXIS - 8}>${label}</text>`;
}

/** A veil over the squares that come before the sender. */
function alreadySent({ x, y, width, cell }: Board, { row, col }: Square): TemplateResult {
  return svg`<path class="veil" d="M${x} ${y}h${width}v${row * cell}H${x + col * cell}v${cell}H${x}z" />`;
}

export const squares: Telling<"squares"> = (run, scene, { before, after, sender }) => ({
  drawing(box, look) {
    const [below, move] = [roomForStrip(box), Math.max(scene.move, 1)];
    const [left, right] = twoBoards(run.given.n, box, below);
    const sheets = [
      { board: left, table: { ...before, name: names().before(move) }, knight: run.start },
      { board: right, table: { ...after, name: names().after(move) } },
    ];
    const sending =
      sender &&
      svg`${alreadySent(left, sender.square)}${outline(left, sender.square, "flow")}${jumpArrows(right, sender.jumps)}
        ${look.motion ? keyed(scene, drops(right, sender.jumps)) : nothing}${below ? drawLedger(right, box, sender) : nothing}`;
    const marks = svg`${sheets.map(({ board, table }) => heading(board, table.name))}${sending}`;
    return drawSheets(sheets, probabilityScale(before), marks, box, look);
  },
  sentence: () =>
    run.framed(
      scene,
      sender &&
        text().square(
          scene.move,
          squareName(sender.square),
          chance(sender.probability),
          chance(sender.eighth),
          sender.exits,
        ),
    ),
});
