// Best start: the answer for every start square, shown on the main board.

import { html, type TemplateResult } from "lit-html";
import type { Square } from "../../../engine/steps.ts";
import { survival } from "../../../engine/tools.ts";
import { describeIn, drawTable, valueIn } from "../../../player/knight/drawing.ts";
import type { KnightRun } from "../../../player/knight/problem.ts";
import { latest, type Panel, type Stage } from "../../../player/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { state } from "../../../player/state.ts";
import { outline, squareName } from "../../../player/ui/board.ts";
import { button } from "../../../player/ui/controls.ts";
import { follows, horizon, horizonPicker } from "./horizon.ts";

export { loadTools as prepare } from "../../../engine/tools.ts";

const text = bilingual(
  {
    sentence: (moves: number, at: string, value: string) =>
      html`Each square shows the chance of surviving ${moves} ${moves === 1 ? "move" : "moves"} <b>if the knight starts there</b>. None beats <b>${at}, with ${value}</b>.`,
    yours: (at: string, value: string) => html`Your start, ${at}, gives <b>${value}</b>.`,
    go: (at: string) => `Start on ${at}`,
    how: "One pass gives every square. With no moves left, each survives for certain. With one more, its chance is the average over its eight landings, counting 0 for those off the board. That is the same loop, started from a table of ones.",
  },
  {
    sentence: (moves, at, value) =>
      html`每个格子显示<b>从该格出发</b>、跳 ${moves} 次后仍在棋盘上的概率。最高的是 <b>${at}，为 ${value}</b>。`,
    yours: (at, value) => html`当前起点 ${at} 的概率是 <b>${value}</b>。`,
    go: (at) => `从 ${at} 出发`,
    how: "只需递推一遍就能得到所有起点的答案：不用再跳时，每个格子的存活概率都是 1；多跳一次，它就等于八个落点的平均值，出界的落点记为 0。循环完全相同，只是初始的表全是 1。",
  },
);

export function panel(run: KnightRun): Panel {
  const { n } = run.given;
  let seenAt = state.step;
  const after = latest((k: number) => survival({ ...run.given, k }));
  const tableAt = (step: number): ReturnType<typeof survival> => after(horizon(run, step));
  const facts = (step: number, square: Square): [string, string] => [
    squareName(square),
    valueIn(tableAt(step), n, square),
  ];
  const stage: Stage = {
    drawing: (step, box, { dark }) =>
      drawTable(n, tableAt(step), run.start, (board) => outline(board, tableAt(step).highest, "best"), box, dark),
    sentence: (step) => text().sentence(horizon(run, step), ...facts(step, tableAt(step).highest)),
    input: { ...run.input, describe: (square) => describeIn(tableAt(state.step), n, square) },
  };
  return {
    stage(step) {
      // A board that stood still while the run played would look broken.
      if (step !== seenAt) follows.set(true);
      seenAt = step;
      return stage;
    },
    view(step): TemplateResult {
      const { highest } = tableAt(step);
      return html`<div class="stack">
        <div class="bar">${horizonPicker()}${button(text().go(squareName(highest)), () => run.input.press(highest))}</div>
        <div class="prose"><p>${text().yours(...facts(step, run.start))}</p><p>${text().how}</p></div>
      </div>`;
    },
  };
}
