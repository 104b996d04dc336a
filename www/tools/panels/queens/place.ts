// Place queens yourself. The position lives in the link.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Square } from "../../../engine/steps.ts";
import { type Position, Practice } from "../../../engine/tools.ts";
import { seek } from "../../../player/actions/playback.ts";
import { writeAddress } from "../../../player/address.ts";
import { count } from "../../../player/numbers.ts";
import { latest, type Panel, type Stage } from "../../../player/problem.ts";
import { queen, safeRing, solvedFrame } from "../../../player/queens/board.ts";
import { bareBoard } from "../../../player/queens/drawing.ts";
import type { QueensRun } from "../../../player/queens/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { redraw, state } from "../../../player/state.ts";
import { centre, checker, coordinates, cross, outline, sameSquare, squareName } from "../../../player/ui/board.ts";
import { action, button } from "../../../player/ui/controls.ts";
import type { Drawing } from "../../../player/ui/figure.ts";
import type { Box } from "../../../player/ui/sized.ts";
import { cursor } from "../../../player/views/stage.ts";
import { faultMarks, faultWords } from "../../kit/fault.ts";
import { MAX_PLACED, readPlaced, writePlaced } from "../../kit/placed.ts";
import { showPanel } from "../card.ts";

export { loadTools as prepare } from "../../../engine/tools.ts";

const fit = (solutions: number): string =>
  solutions === 1 ? "1 solution still fits" : `${count(solutions)} solutions still fit`;

const text = bilingual(
  {
    tooLarge: `Queens can be placed by hand on boards up to n = ${MAX_PLACED}.`,
    help: "Board. Arrow keys move, and Enter puts a queen down or takes her away.",
    how: "Click a square to put a queen down, and again to take her away. Crosses mark attacked squares.",
    squares: { queen: "queen", attacked: "attacked", free: "free" },
    label: (queens: string) => `Your queens: ${queens || "none"}`,
    fits: (placed: number, solutions: number) =>
      html`${placed ? `With ${placed} on the board` : "On the empty board"}, <b class="safe">${fit(solutions)}</b>.`,
    stuck: (placed: number) =>
      html`${placed ? "No queen attacks another, but " : "On this board "}<b class="bad">no solution fits</b>.`,
    clash: (words: unknown) => html`<b class="bad">No solution fits.</b> ${words}`,
    solved: (number: string) =>
      html`<b class="safe">Solved!</b> This is solution ${number} in the order of the search.`,
    back: "Back to my queens",
    hint: "Hint",
    undo: "Undo",
    clear: "Clear",
    show: "Show me in the search",
    put: (at: string, leaves: number) => `Put a queen on ${at}: then ${fit(leaves)}.`,
    take: (at: string, leaves: number) =>
      `Take away the queen on ${at}${leaves ? `: then ${fit(leaves)}` : ", and then another"}.`,
    fitting: "Solutions that fit:",
  },
  {
    tooLarge: `n 不超过 ${MAX_PLACED} 时才能手动摆放。`,
    help: "棋盘。用方向键移动，按回车键放下或拿走皇后。",
    how: "点击格子放下皇后，再点一次拿走。画叉的格子正受到攻击。",
    squares: { queen: "皇后", attacked: "受攻击", free: "可放" },
    label: (queens) => `你放的皇后：${queens || "无"}`,
    fits: (placed, solutions) =>
      html`${placed ? `已放 ${placed} 个皇后` : "棋盘还是空的"}，<b class="safe">还能摆出 ${count(solutions)} 个解</b>。`,
    stuck: (placed) => html`${placed ? "皇后之间互不攻击，但" : "这个棋盘"}<b class="bad">摆不出任何解</b>。`,
    clash: (words) => html`<b class="bad">这样摆不出解。</b>${words}`,
    solved: (number) => html`<b class="safe">成功！</b>按搜索顺序，这是第 ${number} 个解。`,
    back: "回到我摆的局面",
    hint: "提示",
    undo: "撤销",
    clear: "清空",
    show: "在搜索中查看",
    put: (at, leaves) => `在 ${at} 放一个皇后，之后还有 ${count(leaves)} 个解。`,
    take: (at, leaves) => `拿走 ${at} 的皇后，${leaves ? `之后会有 ${count(leaves)} 个解` : "之后还得再拿走别的"}。`,
    fitting: "可行的解：",
  },
);

class Placing implements Panel {
  readonly #practice: Practice;
  readonly #earlier: string[] = [];
  #hinted = false;
  /** Once the run moves on from this step, the board is the run's again. */
  #shownAt = state.step;
  readonly #read = latest((placed: string) => {
    const queens = readPlaced(placed, this.run.n);
    return { queens, ...this.#practice.position(queens.map(({ row, col }) => [row, col])) };
  });

  constructor(readonly run: QueensRun) {
    this.#practice = new Practice(run.n);
  }

  get #now(): Position & { queens: Square[] } {
    return this.#read(state.options.placed ?? "");
  }

  #set(placed: string | undefined): void {
    if (placed) state.options.placed = placed;
    else delete state.options.placed;
    this.#hinted = false;
    this.#shownAt = state.step;
    writeAddress();
    redraw();
  }

  #change(queens: Square[]): void {
    this.#earlier.push(state.options.placed ?? "");
    this.#set(writePlaced(queens));
  }

  #holds(square: Square): "queen" | "attacked" | "free" {
    const among = (squares: Square[]): boolean => squares.some((one) => sameSquare(one, square));
    return among(this.#now.queens) ? "queen" : among(this.#now.attacked) ? "attacked" : "free";
  }

  #drawing(box: Box): Drawing {
    const { queens, attacked, clashes, hint, completions } = this.#now;
    const board = bareBoard(this.run.n, box);
    const solved = completions > 0 && queens.length === board.n;
    const hinted =
      this.#hinted && hint
        ? hint.remove
          ? outline(board, hint.square, "bad")
          : safeRing(board, hint.square)
        : nothing;
    return {
      label: text().label(queens.map(squareName).join(" ")),
      boards: [board],
      over: svg`${checker(board)}${coordinates(board, 0, cursor.square)}
        ${attacked.map((square) => cross(centre(board, square), board.cell * 0.09, "faint"))}
        ${clashes.slice(0, board.n).map((clash) => faultMarks(board, clash))}
        ${queens.map((square) => queen(board, square, solved ? "solved" : ""))}
        ${solved ? solvedFrame(board) : hinted}${cursor.square ? outline(board, cursor.square, "cursor") : nothing}`,
    };
  }

  #sentence(): TemplateResult {
    const { queens, clashes, completions, solutions } = this.#now;
    if (clashes[0]) return text().clash(faultWords(clashes[0]));
    if (completions === 0) return text().stuck(queens.length);
    return queens.length === this.run.n
      ? text().solved(count(solutions[0] ?? 0))
      : text().fits(queens.length, completions);
  }

  stage(step: number): Stage | undefined {
    return step === this.#shownAt ? this.#stage : undefined;
  }

  readonly #stage: Stage = {
    drawing: (_, box) => this.#drawing(box),
    sentence: () => this.#sentence(),
    input: {
      label: () => text().help,
      describe: (square) => `${squareName(square)} ${text().squares[this.#holds(square)]}`,
      press: (square) => {
        const { queens } = this.#now;
        this.#change(
          this.#holds(square) === "queen" ? queens.filter((one) => !sameSquare(one, square)) : [...queens, square],
        );
      },
    },
  };

  /** Queens that fill the top rows are a node of the search. Any others lead to their first solution. */
  #stepInSearch(): number | undefined {
    const { queens, solutions } = this.#now;
    const byRow = queens.toSorted((a, b) => a.row - b.row);
    const isNode = byRow.length < this.run.n && byRow.every(({ row }, index) => row === index);
    if (isNode) return this.run.engine.stepOfPath(Uint8Array.from(byRow, ({ col }) => col));
    return solutions[0] && this.run.engine.stepOfSolution(solutions[0]);
  }

  view(step: number): TemplateResult {
    if (step !== this.#shownAt)
      return html`<p>${button(text().back, () => this.#set(state.options.placed), "chip primary")}</p>`;
    const { queens, hint, solutions, completions } = this.#now;
    const showAt = (step: number): void => {
      showPanel("tree");
      seek(step);
    };
    const inSearch = this.#stepInSearch();
    const reveal = (): void => {
      this.#hinted = true;
      redraw();
    };
    const links = solutions.map((number) =>
      button(count(number), () => showAt(this.run.engine.stepOfSolution(number))),
    );
    return html`<div class="stack">
      <div class="bar">
        ${action(text().hint, hint && reveal)}${action(text().undo, this.#earlier.length > 0 && (() => this.#set(this.#earlier.pop())))}
        ${action(text().clear, queens.length > 0 && (() => this.#change([])))}${action(text().show, inSearch !== undefined && (() => showAt(inSearch)))}
      </div>
      <p class="prose" aria-live="polite">${this.#hinted && hint ? html`<b>${text()[hint.remove ? "take" : "put"](squareName(hint.square), hint.leaves)}</b>` : text().how}</p>
      ${completions ? html`<p class="bar fitting">${text().fitting}${links}${completions > links.length ? "…" : nothing}</p>` : nothing}
    </div>`;
  }

  close(): void {
    this.#practice.free();
  }
}

export function panel(run: QueensRun): Panel {
  return run.n > MAX_PLACED ? { view: () => html`<p class="prose">${text().tooLarge}</p>` } : new Placing(run);
}
