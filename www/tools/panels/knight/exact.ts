// The answer as an exact fraction. Big integers can take seconds, so a worker counts them.

import { html, type TemplateResult } from "lit-html";
import type { Exact } from "../../../engine/tools.ts";
import { withWorker } from "../../../engine/workers.ts";
import type { KnightRun } from "../../../player/knight/problem.ts";
import { count, magnitude } from "../../../player/numbers.ts";
import type { Panel } from "../../../player/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { button } from "../../../player/ui/controls.ts";
import { text as shellText } from "../../../player/words.ts";
import { copy } from "../../kit/save.ts";
import { Task } from "../../kit/task.ts";
import "./exact.css";

const text = bilingual(
  {
    counting: "Counting every walk exactly…",
    now: (move: number, walks: string) =>
      html`At move ${move}, <b>${walks}</b> of the 8<sup>${move}</sup> walks survive.`,
    walks: (k: number, bits: string) =>
      html`The answer: surviving walks out of 8<sup>${k}</sup> <span class="muted">(${bits} bits)</span>`,
    reduced: "In lowest terms",
  },
  {
    counting: "正在精确统计所有路径…",
    now: (move, walks) => html`到第 ${move} 跳，8<sup>${move}</sup> 条路径中有 <b>${walks}</b> 条留在棋盘上。`,
    walks: (k, bits) =>
      html`答案：留在棋盘上的路径数 / 8<sup>${k}</sup> <span class="muted">（${bits} 位二进制）</span>`,
    reduced: "最简分数",
  },
);

function fraction(title: unknown, top: string, bottom: string): TemplateResult {
  return html`<div class="bar"><p class="spread">${title}</p>${button(shellText().copy, () => copy(`${top}/${bottom}`))}</div>
    <p class="fraction"><b>${top}</b> / ${bottom}</p>`;
}

export function panel(run: KnightRun): Panel {
  const costs = run.engine.costs();
  const task = new Task();
  let exact: Exact | undefined;
  void task.start(async ({ signal }) => {
    exact = await withWorker(signal, (call) => call("exactAnswer", run.given));
  });
  return {
    view(step) {
      const { move } = run.scene(step).facts;
      return html`<div class="stack">
        <p>${text().now(move, magnitude(costs[move]?.memory[1] ?? "0"))}</p>
        ${task.failure()}${task.isRunning ? html`<p class="bar"><progress aria-label=${text().counting}></progress>${text().counting}</p>` : ""}
        ${exact && fraction(text().walks(run.given.k, count(exact.bits)), exact.walks, exact.all)}
        ${exact && fraction(text().reduced, exact.numerator, exact.denominator)}
      </div>`;
    },
    close: task.cancel,
  };
}
