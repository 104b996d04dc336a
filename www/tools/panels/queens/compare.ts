// The four methods side by side: a race in counted work, and a timing on this machine.

import { html, type TemplateResult } from "lit-html";
import type { Lane } from "../../../engine/steps.ts";
import { brief, count, rate } from "../../../player/numbers.ts";
import { latest, type Panel } from "../../../player/problem.ts";
import type { QueensRun } from "../../../player/queens/problem.ts";
import { text as names } from "../../../player/queens/words.ts";
import { bilingual } from "../../../player/settings.ts";
import { remembered } from "../../../player/state.ts";
import { button, segments } from "../../../player/ui/controls.ts";
import { fromColumns, miniBoard } from "../../kit/mini-board.ts";
import { nextFrame, Task } from "../../kit/task.ts";
import { timing } from "./timing.ts";
import "./compare.css";

const text = bilingual(
  {
    view: "Comparison",
    race: "Counted work",
    time: "Real time",
    run: "Run the race",
    clock: (ticks: string) => html`Clock: <b>${ticks}</b>`,
    unit: "One tick is one unit of each method's own work. The clock follows the current step.",
    units: { scan: "comparisons", sets: "tests", arrays: "tests", bitmask: "placements" },
    found: (found: string, finished: boolean) => (finished ? `all ${found} ✓` : `${found} found`),
  },
  {
    view: "对比方式",
    race: "工作量",
    time: "实际耗时",
    run: "开始比赛",
    clock: (ticks) => html`时钟：<b>${ticks}</b>`,
    unit: "时钟每加一，每种方法各做一个单位的工作。时钟跟随当前步骤。",
    units: { scan: "次比较", sets: "次检查", arrays: "次检查", bitmask: "次放置" },
    found: (found, finished) => (finished ? `全部 ${found} ✓` : `已找到 ${found}`),
  },
);

const RACE_MS = 9000;

const timed = remembered(false);

function lane({ method, queens, solutions, work, total }: Lane, n: number, longest: number): TemplateResult {
  const finished = work === total;
  return html`<li class="lane">
    <p><b>${names().methods[method].label}</b> <span class=${finished ? "safe" : "muted"}>${text().found(brief(solutions, 1e5), finished)}</span></p>
    <div class="lane-board">${miniBoard(n, fromColumns(queens))}</div>
    <div class="course" .style=${`--length:${total / longest};--run:${total ? work / total : 1}`}></div>
    <p class="muted"><span class="ink">${total < 1e6 ? count(total) : rate(total)}</span> ${text().units[method]}</p>
  </li>`;
}

export function panel({ engine, n }: QueensRun): Panel {
  const lanesAt = latest((clock: number) => engine.race(clock));
  const longest = Math.max(...lanesAt(0).map(({ total }) => total));
  const racing = new Task();
  /** A race that runs on its own clock, until the step changes. */
  let own: { clock: number; step: number } | undefined;

  const startRace = (step: number): Promise<void> =>
    racing.start(async ({ signal, report }) => {
      const start = await nextFrame(signal);
      for (let done = 0; done < 1; ) {
        done = Math.min(((await nextFrame(signal)) - start) / RACE_MS, 1);
        own = { clock: Math.round(done * longest), step };
        report(done);
      }
    });

  function race(step: number, views: TemplateResult): TemplateResult {
    if (own && own.step !== step) {
      own = undefined;
      racing.cancel();
    }
    const clock = own?.clock ?? engine.workAt(step);
    return html`<div class="stack">
      <div class="bar">${views}${racing.view(
        text().run,
        button(text().run, () => startRace(step), "chip primary"),
      )}
        <span class="clock">${text().clock(count(clock))}</span></div>
      <ul class="lanes">${lanesAt(clock).map((one) => lane(one, n, longest))}</ul>
      <p class="muted">${text().unit}</p>
    </div>`;
  }

  return {
    dense: true,
    view(step) {
      const views = segments(
        text().view,
        [
          { value: false, label: text().race },
          { value: true, label: text().time },
        ],
        timed.value,
        timed.set,
      );
      return timed.value ? timing.view(views) : race(step, views);
    },
    close() {
      racing.cancel();
      timing.cancel();
    },
  };
}
