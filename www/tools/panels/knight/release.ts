// Release knights: one that hops on the board, then a hundred thousand that estimate the answer.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Square } from "../../../engine/steps.ts";
import { type Estimate, Flock } from "../../../engine/tools.ts";
import { pause } from "../../../player/actions/playback.ts";
import { drawTable } from "../../../player/knight/drawing.ts";
import { trail } from "../../../player/knight/flows.ts";
import type { KnightRun } from "../../../player/knight/problem.ts";
import { chance, count, rate } from "../../../player/numbers.ts";
import type { Job, Panel, Stage } from "../../../player/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { state } from "../../../player/state.ts";
import { readNumber } from "../../../player/typed.ts";
import { type Board, squareName } from "../../../player/ui/board.ts";
import { button } from "../../../player/ui/controls.ts";
import { accepting, typedField } from "../../../player/views/form.ts";
import { chart, type Plot, trace } from "../../kit/chart.ts";
import { nextFrame, Task } from "../../kit/task.ts";
import { horizon, horizonPicker } from "./horizon.ts";

export { loadTools as prepare } from "../../../engine/tools.ts";

const text = bilingual(
  {
    seed: "seed",
    one: "Release one",
    many: "Release 100,000",
    hop: (hop: number, at: string) =>
      hop
        ? html`Move ${hop}: this random knight hops to <b>${at}</b>.`
        : html`One random knight waits on <b>${at}</b>. The shades show where knights tend to be.`,
    fell: (hop: number) =>
      html`This knight <b class="bad">fell off at move ${hop}</b>. The answer is the share of knights that never do.`,
    finished: (hop: number, at: string) =>
      html`This knight <b class="safe">survived every move</b>, and after move ${hop} it stands on ${at}.`,
    exact: "exact",
    chart: "The estimate and its 95% band, against the number of knights",
    estimate: (survived: string, released: string, share: string, low: string, high: string) =>
      html`${survived} of ${released} survived: <b class="flow">${share}</b> (95% band: ${low} to ${high})`,
  },
  {
    seed: "种子",
    one: "放出一个",
    many: "放出十万个",
    hop: (hop, at) =>
      hop
        ? html`第 ${hop} 跳：这个骑士随机跳到了 <b>${at}</b>。`
        : html`一个骑士在 <b>${at}</b> 等待出发。底色表示骑士出现在各格的概率。`,
    fell: (hop) => html`这个骑士<b class="bad">在第 ${hop} 跳出界了</b>。答案就是始终没有出界的骑士所占的比例。`,
    finished: (hop, at) => html`这个骑士<b class="safe">始终没有出界</b>，第 ${hop} 跳后停在 ${at}。`,
    exact: "精确值",
    chart: "估计值及其 95% 置信带随骑士数量的变化",
    estimate: (survived, released, share, low, high) =>
      html`${released} 个中有 ${survived} 个留下：<b class="flow">${share}</b>（95% 置信区间 ${low} 至 ${high}）`,
  },
);

const HOP_MS = 500;
/** A long walk is hurried, to take no longer than this. */
const LONGEST_WALK_MS = 12_000;

let seed = 1;

function band(plot: Plot, estimates: Estimate[], exact: number, top: number): TemplateResult {
  const along = (key: keyof Estimate): [number, number][] =>
    estimates.map((one) => [Math.log10(one.released), Math.min(one[key], top)]);
  return svg`<path class="area flow" d=${trace(plot, [...along("high"), ...along("low").reverse()])} />
    <path class="series dashed" d=${trace(plot, [
      [1, exact],
      [5, exact],
    ])} />
    <path class="series flow" d=${trace(plot, along("share"))} />
    <text class="series-label start" x=${plot.atX(5) + 5} y=${plot.atY(exact)}>${text().exact}</text>`;
}

class Release implements Panel {
  #flock: Flock;
  #walk: Square[];
  readonly #curve: string[];
  readonly #hopping = new Task();
  readonly #flocking = new Task();
  /** A walk that runs on its own clock, until the step changes. */
  #own: { hop: number; step: number } | undefined;

  constructor(readonly run: KnightRun) {
    this.#flock = new Flock(run.given, seed);
    this.#walk = this.#flock.firstWalk();
    this.#curve = run.engine.curve();
  }

  /** Throws if the seed is refused, and then changes nothing. */
  #reseed(next: number): void {
    const flock = new Flock(this.run.given, next);
    this.close();
    [seed, this.#flock, this.#walk, this.#own] = [next, flock, flock.firstWalk(), undefined];
  }

  readonly #typeSeed = accepting("seed", (typed) => this.#reseed(readNumber(typed)));

  readonly #releaseOne = (): void => {
    if (state.alert?.field === "seed") return;
    if (this.#own) this.#reseed((seed + 1) % 2 ** 32);
    pause();
    const [hops, { step }] = [this.#walk.length - 1, state];
    void this.#hopping.start(async ({ signal, report }: Job) => {
      const start = await nextFrame(signal);
      for (let hop = -1; hop < hops; ) {
        hop = Math.min(
          Math.floor(((await nextFrame(signal)) - start) / Math.min(HOP_MS, LONGEST_WALK_MS / hops)),
          hops,
        );
        this.#own = { hop, step };
        report(hop / hops);
      }
    });
  };

  readonly #releaseMany = (): void => {
    if (state.alert?.field === "seed") return;
    if (this.#flock.estimates(0).length) this.#reseed((seed + 1) % 2 ** 32);
    void this.#flocking.start(async ({ signal, report }: Job) => {
      for (let more = true; more; await nextFrame(signal)) {
        more = this.#flock.release();
        report(Math.log10(this.#flock.estimates(0).at(-1)?.released ?? 1) / 5);
      }
    });
  };

  #hopAt(step: number): number {
    if (this.#own && this.#own.step !== step) {
      this.#own = undefined;
      this.#hopping.cancel();
    }
    return Math.min(this.#own?.hop ?? this.run.scene(step).facts.move, this.#walk.length - 1);
  }

  readonly stage = (): Stage => ({
    drawing: (step, box, { dark }) => {
      const [{ n }, hop] = [this.run.given, this.#hopAt(step)];
      const marks = (board: Board): TemplateResult => trail(board, this.#walk.slice(0, hop + 1));
      return drawTable(n, this.run.engine.table(hop), undefined, marks, box, dark, false);
    },
    sentence: (step) => {
      const [{ n, k }, hop] = [this.run.given, this.#hopAt(step)];
      const square = this.#walk[hop] as Square;
      if (Math.min(square.row, square.col) < 0 || Math.max(square.row, square.col) >= n) return text().fell(hop);
      return hop === k ? text().finished(hop, squareName(square)) : text().hop(hop, squareName(square));
    },
  });

  view(step: number): TemplateResult {
    const moves = horizon(this.run, step);
    const [estimates, exact] = [this.#flock.estimates(moves), Number(this.#curve[moves])];
    const last = estimates.at(-1);
    const top = Math.min(1, Math.max(exact * 3, 0.001));
    const short = (value: number): string => chance(String(value), 3);
    const buttons = html`${button(text().one, this.#releaseOne, "chip primary")}${button(text().many, this.#releaseMany, "chip primary")}`;
    return html`<div class="stack">
      <div class="bar">
        ${this.#flocking.view(text().many, buttons)}
        ${typedField({ name: "seed", label: text().seed, value: String(seed), width: 5, commit: this.#typeSeed })}${horizonPicker()}
      </div>
      ${chart({
        label: text().chart,
        x: { from: 1, to: 5, whole: true, label: (power) => rate(10 ** power) },
        y: { from: 0, to: top, label: String },
        right: 46,
        marks: (plot) => band(plot, estimates, exact, top),
      })}
      <p>${last ? text().estimate(count(last.survived), count(last.released), short(last.share), short(last.low), short(last.high)) : nothing}
        ${last ? nothing : html`<span class="muted">${text().chart}</span>`}</p>
    </div>`;
  }

  close(): void {
    this.#hopping.cancel();
    this.#flocking.cancel();
    this.#flock.free();
  }
}

export function panel(run: KnightRun): Panel {
  return new Release(run);
}
