// Pointing at squares, with a mouse, a finger or the arrow keys.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Square } from "../../engine/steps.ts";
import { redraw } from "../state.ts";
import { type Board, centre, LABELLED_CELL, sameSquare, squareAt } from "../ui/board.ts";
import { type Drawing, figure, placed } from "../ui/figure.ts";
import { type Box, sized } from "../ui/sized.ts";

export interface BoardInput {
  /** Tells a screen reader how to use the board. */
  label(): string;
  describe(square: Square): string;
  press(square: Square): void;
  /** A piece that can be dragged. The keyboard cursor starts on it. */
  piece?: { square: Square; drag(square: Square, first: boolean): void };
}

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** The least size of something that a finger must hit. */
const HANDLE = 32;

/** The square under the pointer or the keyboard cursor, and which of the figure's boards has it. */
export const cursor: { square?: Square; board: number; byKeyboard: boolean } = { board: 0, byKeyboard: false };

let boards: Board[] = [];
let size: Box = { width: 1, height: 1 };
let peeking = false;
let dragging: { moved: boolean } | undefined;

function point(square: Square | undefined, board: number, byKeyboard: boolean): void {
  if (sameSquare(square, cursor.square) && board === cursor.board) return;
  Object.assign(cursor, { square, board, byKeyboard });
  redraw();
}

function track(event: MouseEvent): Square | undefined {
  const frame = (event.currentTarget as Element).getBoundingClientRect();
  const scale = size.width / frame.width;
  const at = { x: (event.clientX - frame.left) * scale, y: (event.clientY - frame.top) * scale };
  const squares = boards.map((board) => squareAt(board, at));
  const board = squares.findIndex(Boolean);
  point(squares[board], Math.max(board, 0), false);
  return cursor.square;
}

function onPointerDown(event: PointerEvent, input: BoardInput): void {
  const pointed = cursor.square;
  const onPiece = (event.target as Element).matches(".handle");
  // A finger elsewhere on the board must still scroll the page.
  const drags = input.piece && event.button === 0 && (onPiece || event.pointerType === "mouse");
  dragging = track(event) && drags ? { moved: false } : undefined;
  // A finger cannot hover, so on squares too small for their values a first tap only shows one.
  peeking =
    Boolean(input.piece) &&
    event.pointerType === "touch" &&
    (boards[0]?.cell ?? 0) < LABELLED_CELL &&
    !sameSquare(pointed, cursor.square);
  if (dragging) (event.currentTarget as Element).setPointerCapture(event.pointerId);
}

function onPointerMove(event: PointerEvent, input: BoardInput): void {
  const before = cursor.square;
  const square = track(event);
  if (!dragging || event.buttons === 0 || !square || sameSquare(square, before)) return;
  input.piece?.drag(square, !dragging.moved);
  dragging.moved = true;
}

function onClick(event: MouseEvent, input: BoardInput): void {
  const square = track(event);
  if (square && !dragging?.moved && !peeking) input.press(square);
  dragging = undefined;
}

function onKey(event: KeyboardEvent, input: BoardInput): void {
  const arrow = ARROWS[event.key];
  const { square } = cursor;
  const inside = (place: number): number => Math.min(Math.max(place, 0), (boards[0]?.n ?? 1) - 1);
  if (!square) return;
  if (arrow) point({ row: inside(square.row + arrow[0]), col: inside(square.col + arrow[1]) }, boards.length - 1, true);
  else if (event.key === "Enter") input.press(square);
  else return;
  event.preventDefault();
}

function handle(board: Board | undefined, square: Square | undefined): unknown {
  if (!board || !square) return nothing;
  const { x, y } = centre(board, square);
  const side = Math.max(board.cell, HANDLE);
  return html`<div class="handle" .style=${placed({ x: x - side / 2, y: y - side / 2, width: side, height: side })}></div>`;
}

/** The main figure of the page, which takes input if `input` is given. */
export function interactive(input: BoardInput | undefined, draw: (box: Box) => Drawing | undefined): TemplateResult {
  const content = sized((box) => {
    const drawing = draw(box);
    if (!drawing) return nothing;
    [boards, size] = [drawing.boards, box];
    return html`${figure(drawing, box)}${handle(boards[0], input?.piece?.square)}`;
  });
  const on = <E extends Event>(listener: (event: E, input: BoardInput) => void) =>
    input && ((event: E) => listener(event, input));
  const spoken = input && cursor.byKeyboard && cursor.square ? input.describe(cursor.square) : "";
  // A click leaves the focus alone, so that the arrow keys go on stepping.
  return html`<div class="stage" role=${input ? "application" : nothing} tabindex=${input ? 0 : nothing}
      aria-label=${input?.label() ?? nothing} @mousedown=${on((event) => event.preventDefault())}
      @pointerdown=${on(onPointerDown)} @pointermove=${on(onPointerMove)} @click=${on(onClick)} @keydown=${on(onKey)}
      @pointerleave=${on((event: PointerEvent) => event.pointerType === "mouse" && !cursor.byKeyboard && point(undefined, 0, false))}
      @focus=${on((_, { piece }) => point(piece?.square ?? { row: 0, col: 0 }, boards.length - 1, true))}
      @blur=${on(() => point(undefined, 0, false))}>${content}</div>
    <p class="spoken" aria-live="polite">${spoken}</p>`;
}
