// Lays out the queens figure: the board, and the method's memory beneath it.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { QueensScene } from "../../engine/steps.ts";
import type { Look } from "../problem.ts";
import { type Board, checker, coordinates, fitBoard } from "../ui/board.ts";
import type { Drawing } from "../ui/figure.ts";
import type { Box } from "../ui/sized.ts";
import { sceneLayers } from "./board.ts";
import { drawMemory, MEMORY_ROWS } from "./memory.ts";
import { text } from "./words.ts";

const AXIS = 22;
/** Room for the names of the memory's rows. */
const GUTTER = 76;
const NOTE = 20;
/** Below this height, as in a small frame, the memory would leave no room for the board. */
const LEAST_WITH_MEMORY = 330;

/** A board with only its coordinates around it. */
export function bareBoard(n: number, { width, height }: Box): Board {
  return fitBoard(n, { x: AXIS, y: AXIS, width: width - AXIS - 4, height: height - AXIS - 4 });
}

function boardAbove(memoryHeight: number, n: number, { width, height }: Box): Board {
  const board = fitBoard(n, {
    x: GUTTER,
    y: AXIS,
    width: width - GUTTER - 3,
    height: height - AXIS - memoryHeight - NOTE - 8,
  });
  return { ...board, x: Math.max(GUTTER, Math.round((width - board.width + GUTTER / 2) / 2)) };
}

/** A panel may draw its own `marks` in place of the event's. */
export function drawScene(
  scene: QueensScene,
  n: number,
  box: Box,
  { motion }: Look,
  marks?: (board: Board) => unknown,
): Drawing {
  const memoryHeight = box.height < LEAST_WITH_MEMORY ? 0 : MEMORY_ROWS * (box.height > 520 ? 21 : 19);
  const board = memoryHeight ? boardAbove(memoryHeight, n, box) : bareBoard(n, box);
  const memory = { x: board.x, y: board.y + board.height + 8, width: board.width, height: memoryHeight };
  const noteAt = box.width > 480 ? board.x + board.width / 2 : box.width / 2;
  const { event } = scene;
  return {
    label: text().boardLabel(n, scene.queens),
    boards: [board],
    over: svg`${guard([n, board.x, board.width], () => checker(board))}
      ${coordinates(board, 0, "row" in event ? event : undefined)}
      ${sceneLayers(board, scene, motion, marks?.(board))}
      ${memoryHeight ? drawMemory(memory, scene, n, motion, noteAt) : nothing}`,
  };
}
