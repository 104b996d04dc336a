// Lays out the knight figure for each method.

import { nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { decimal, type KnightScene, type Spill, type Square } from "../../engine/steps.ts";
import { chance } from "../numbers.ts";
import type { Look } from "../problem.ts";
import { type Area, type Board, checker, coordinates, fitBoard, outline, squareName } from "../ui/board.ts";
import type { Drawing } from "../ui/figure.ts";
import type { Box } from "../ui/sized.ts";
import { cursor } from "../views/stage.ts";
import { drops, jumpArrows, RIM, spillBars } from "./flows.ts";
import { knightAt, legend, seams, shades, tooltip, values } from "./heat.ts";
import type { KnightRun } from "./problem.ts";
import { drawLedger, drawQueue, STRIP_HEIGHT } from "./queue.ts";
import { crowdScale, probabilityScale, type Scale, type Values } from "./scale.ts";
import { text } from "./words.ts";

const AXIS = 20;
const LEGEND_HEIGHT = 20;
const NOTE_HEIGHT = 18;
const HEADING_HEIGHT = 20;
/** Below this height, as in a small frame, the strip of cards would leave no room for the board. */
const LEAST_WITH_STRIP = 300;

/** One board of the figure, with the table that it shows. */
interface Sheet {
  board: Board;
  cells: Float64Array;
  knight?: Square;
  spills?: Spill[];
  describe(square: Square): string;
}

/** A board with room for its rim and its numbers, and for `below` more under it. */
function heatBoard(n: number, { x, y, width, height }: Area, below = 0): Board {
  const margin = RIM + AXIS;
  return fitBoard(n, {
    x: x + margin,
    y: y + margin,
    width: width - margin - RIM,
    height: height - margin - RIM - LEGEND_HEIGHT - below,
  });
}

function pointedAt(sheets: Sheet[], box: Box): unknown {
  const { square } = cursor;
  const sheet = sheets[cursor.board];
  if (!square || !sheet || Math.max(square.row, square.col) >= sheet.board.n) return nothing;
  return svg`<g class="pointing">${outline(sheet.board, square, "cursor")}${tooltip(sheet.board, square, sheet.describe(square), box.width)}</g>`;
}

/** Boards that share one scale and one legend, with `marks` drawn over them. */
function drawSheets(sheets: Sheet[], scale: Scale, marks: TemplateResult, box: Box, dark: boolean): Drawing {
  const boards = sheets.map(({ board }) => board);
  const bottom = Math.max(...boards.map(({ y, height }) => y + height)) + RIM;
  const width = Math.min(box.width - AXIS, Math.max(boards[0]?.width ?? 0, 340));
  const x = Math.max(AXIS / 2, Math.min(boards[0]?.x ?? 0, (box.width + AXIS - width) / 2));
  const key = legend(
    { x, y: bottom, width, height: LEGEND_HEIGHT },
    scale,
    dark,
    sheets.some((sheet) => sheet.spills),
  );
  const place = ({ n, x, y, width }: Board): number[] => [n, x, y, width];
  return {
    label: text().boardLabel(boards[0]?.n ?? 0),
    boards,
    under: svg`<g class="unlit">${boards.map((board) => guard(place(board), () => checker(board)))}</g>`,
    heat: [key.heat, ...sheets.map(({ board, cells }) => shades(board, cells, scale, dark))],
    over: svg`${boards.map((board) => guard(place(board), () => svg`${seams(board)}${coordinates(board, RIM - 3)}`))}
      ${sheets.map(({ board, cells, knight }) => svg`${values(board, cells, scale, dark, knight)}${knight ? knightAt(board, knight, cells) : nothing}`)}
      ${sheets.map(({ board, spills }) => spills && spillBars(board, spills))}
      ${marks}${key.labels}${pointedAt(sheets, box)}`,
  };
}

/** The main sheet of a scene: where the probability is now. */
function nowSheet(run: KnightRun, scene: KnightScene, board: Board, cells = scene.now.cells): Sheet {
  return { board, cells, knight: run.start, describe: (square) => run.describe(scene, square) };
}

export function valueIn({ cells, exponent }: Values, n: number, { row, col }: Square): string {
  return chance(decimal(cells[row * n + col] ?? 0, exponent), 6);
}

export function describeIn(table: Values, n: number, square: Square): string {
  return `${squareName(square)}  ${valueIn(table, n, square)}`;
}

/** One table of probabilities, with whatever a panel draws over it. */
export function drawTable(
  n: number,
  table: Values,
  knight: Square | undefined,
  marks: (board: Board) => TemplateResult,
  box: Box,
  dark: boolean,
  labelled = true,
): Drawing {
  const board = heatBoard(n, { x: 0, y: 0, ...box }, NOTE_HEIGHT);
  const sheet = { board, cells: table.cells, knight, describe: (square: Square) => describeIn(table, n, square) };
  const scale = probabilityScale(table);
  return drawSheets([sheet], labelled ? scale : { ...scale, label: () => "" }, marks(board), box, dark);
}

function stripBelow(board: Board, box: Box): Area {
  const width = Math.min(box.width, 600);
  return {
    x: (box.width - width) / 2,
    y: board.y + board.height + RIM + LEGEND_HEIGHT + 2,
    width,
    height: STRIP_HEIGHT,
  };
}

function byMove(run: KnightRun, scene: KnightScene, box: Box, { motion, dark }: Look): Drawing {
  const { facts, spills, now } = scene;
  const board = heatBoard(run.given.n, { x: 0, y: 0, ...box }, NOTE_HEIGHT);
  const travelling = motion
    ? guard([scene, board.width], () => keyed(scene, drops(board, run.engine.flowsAfter(facts.move - 1))))
    : nothing;
  const marks = svg`${travelling}
    <text class="note" x=${(box.width + (box.width > 400 ? AXIS : 0)) / 2} y=${board.y + board.height + RIM + LEGEND_HEIGHT + 8}>${box.width > 290 ? text().oneColour : nothing}</text>`;
  return drawSheets(
    [{ ...nowSheet(run, scene, board), spills }],
    probabilityScale(now),
    marks,

    box,
    dark,
  );
}

/** Side by side or one above the other, whichever gives the larger boards. */
function twoBoards(n: number, { width, height }: Box, below: number): [Board, Board] {
  const beside = (x: number): Board =>
    heatBoard(n, { x, y: HEADING_HEIGHT, width: width / 2, height: height - HEADING_HEIGHT }, below);
  const half = (height - below - LEGEND_HEIGHT) / 2;
  const above = (y: number): Board =>
    heatBoard(n, { x: 0, y: y + HEADING_HEIGHT, width, height: half - HEADING_HEIGHT + LEGEND_HEIGHT });
  return above(0).width > beside(0).width ? [above(0), above(half)] : [beside(0), beside(width / 2)];
}

function bySquare(run: KnightRun, scene: KnightScene, box: Box, { motion, dark }: Look): Drawing {
  const { facts, jumps, sending } = scene;
  const below = box.height < LEAST_WITH_STRIP ? 0 : STRIP_HEIGHT + 2;
  const [left, right] = twoBoards(run.given.n, box, below);
  if (!sending) throw new Error("a frame of the squares method has both tables");
  const { before, after, exponent } = sending;
  const sheet = (board: Board, cells: Float64Array): Sheet => ({
    board,
    cells,
    describe: (square) => describeIn({ cells, exponent }, board.n, square),
  });
  const heading = (board: Board, label: string): TemplateResult =>
    svg`<text class="heading" x=${board.x + board.width / 2} y=${board.y - RIM - AXIS - 8}>${label}</text>`;
  const move = Math.max(facts.move, 1);
  const marks = svg`${heading(left, text().before(move))}${heading(right, text().after(move))}
    ${facts.sender ? svg`${alreadySent(left, facts.sender.square)}${outline(left, facts.sender.square, "flow")}` : nothing}
    ${jumpArrows(right, jumps)}${motion ? keyed(scene, drops(right, jumps)) : nothing}
    ${below && facts.sender ? drawLedger(stripBelow(right, box), jumps, facts.sender.eighth) : nothing}`;
  const scale = probabilityScale({ cells: before, exponent });
  return drawSheets(
    [{ ...sheet(left, before), knight: run.start }, sheet(right, after)],
    scale,
    marks,

    box,
    dark,
  );
}

/** A veil over the squares that come before the sender. */
function alreadySent({ x, y, width, cell }: Board, { row, col }: Square): TemplateResult {
  return svg`<path class="veil" d="M${x} ${y}h${width}v${row * cell}H${x + col * cell}v${cell}H${x}z" />`;
}

function byWalk(run: KnightRun, scene: KnightScene, box: Box, { motion, dark }: Look): Drawing {
  const { facts, jumps } = scene;
  const below = box.height < LEAST_WITH_STRIP ? 0 : STRIP_HEIGHT + 2;
  const board = heatBoard(run.given.n, { x: 0, y: 0, ...box }, below);
  const crowd = Float64Array.from(scene.crowd);
  const marks = svg`${jumpArrows(board, jumps)}${motion ? keyed(scene, drops(board, jumps)) : nothing}
    ${below && facts.queue ? drawQueue(stripBelow(board, box), facts.queue) : nothing}`;
  return drawSheets(
    [nowSheet(run, scene, board, crowd)],
    crowdScale(crowd),
    marks,

    box,
    dark,
  );
}

export function drawScene(run: KnightRun, scene: KnightScene, box: Box, look: Look): Drawing {
  return { moves: byMove, squares: bySquare, bfs: byWalk }[run.given.method](run, scene, box, look);
}
