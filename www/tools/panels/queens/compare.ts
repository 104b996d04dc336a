// The four methods side by side: a race in counted work, and a timing on this machine.

import { html, type TemplateResult } from "lit-html";
import type { Lane, QueensMethod } from "../../../engine/steps.ts";
import { brief, count, rate } from "../../../player/numbers.ts";
import type { QueensRun } from "../../../player/queens/run.ts";
import { text as names } from "../../../player/queens/words.ts";
import { bilingual } from "../../../player/settings.ts";
import { latest } from "../../../player/store.ts";
import { button, progress } from "../../../player/ui/controls.ts";
import { text as shellText } from "../../../player/words.ts";
import { fromColumns, miniBoard } from "../../kit/mini-board.ts";
import { adopt } from "../../kit/styles.ts";
import { cancelPlaying, playOnce, shareShown } from "../aside.ts";
import { comparison } from "../keys.ts";
import type { Panel } from "../panel.ts";
import styles from "./compare.css?inline";
import { timing } from "./timing.ts";

adopt(styles);

const text = bilingual(
  {
    view: "Comparison",
    work: "Counted work",
    time: "Real time",
    run: "Run the race",
    clock: (ticks: string) => html`Clock: <b>${ticks}</b>`,
    unit: "One tick is one unit of each method's own work. The clock follows the current step.",
    units: (method: QueensMethod, total: number) =>
      `${{ scan: "comparison", sets: "test", arrays: "test", bitmask: "placement" }[method]}${total === 1 ? "" : "s"}`,
    found: (found: string, finished: boolean) => (finished ? `all ${found} ✓` : `${found} found`),
  },
  {
    view: "对比方式",
    work: "工作量",
    time: "实际耗时",
    run: "开始比赛",
    clock: (ticks) => html`时钟：<b>${ticks}</b>`,
    unit: "时钟每加一，每种方法各做一个单位的工作。时钟跟随当前步骤。",
    units: (method) => ({ scan: "次比较", sets: "次检查", arrays: "次检查", bitmask: "次放置" })[method],
    found: (found, finished) => (finished ? `全部 ${found} ✓` : `已找到 ${found}`),
  },
);

const RACE_MS = 9000;

const raceAt = latest((run: QueensRun, step: number) => run.engine.raceAt(step));

function lane({ method, queens, solutions, work, total, finished }: Lane, n: number, longest: number): TemplateResult {
  return html`<li class="lane">
    <p><b>${names().methods[method].label}</b> <span class=${finished ? "safe" : "muted"}>${text().found(brief(solutions, 1e5), finished)}</span></p>
    <div class="lane-board">${miniBoard(n, fromColumns(queens))}</div>
    <div class="course" .style=${`--length:${total / longest};--run:${total ? work / total : 1}`}></div>
    <p class="muted"><span class="ink">${total < 1e6 ? count(total) : rate(total)}</span> ${text().units(method, total)}</p>
  </li>`;
}

function race(run: QueensRun, step: number, views: TemplateResult): TemplateResult {
  const following = raceAt(run, step);
  const longest = Math.max(...following.lanes.map(({ total }) => total));
  const done = shareShown("race");
  const clock = done === undefined ? following.clock : Math.round(done * longest);
  const lanes = done === undefined ? following.lanes : run.engine.race(clock);
  const control =
    done === undefined || done === 1
      ? button(text().run, () => playOnce("race", RACE_MS), "chip primary")
      : progress(text().run, done, button(shellText().cancel, cancelPlaying));
  return html`<div class="stack">
    <div class="bar">${views}${control}<span class="clock">${text().clock(count(clock))}</span></div>
    <ul class="lanes">${lanes.map((one) => lane(one, run.n, longest))}</ul>
    <p class="muted">${text().unit}</p>
  </div>`;
}

export const panel: Panel<QueensRun> = {
  dense: true,
  view(run, step) {
    const views = comparison.picker(text().view, text());
    return comparison.value === "time" ? timing(views) : race(run, step, views);
  },
};
