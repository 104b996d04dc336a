// N-Queens as the shell sees it.

import { html, type TemplateResult } from "lit-html";
import { type Counts, Queens, type QueensMethod, type QueensScene } from "../../engine/steps.ts";
import { readPlaced } from "../../tools/kit/placed.ts";
import { listingValues } from "../../tools/listing/queens.ts";
import { panelsOf } from "../../tools/panels/queens/list.ts";
import { copyable, count } from "../numbers.ts";
import {
  type Cue,
  type Fields,
  type Jump,
  type Look,
  latest,
  type Mark,
  type PanelEntry,
  type Problem,
  type Run,
  type Stat,
} from "../problem.ts";
import { readChoice, readNumber } from "../typed.ts";
import type { Drawing } from "../ui/figure.ts";
import type { Box } from "../ui/sized.ts";
import { methodPicker, runField } from "../views/form.ts";
import { drawScene } from "./drawing.ts";
import { sentence } from "./sentence.ts";
import { text } from "./words.ts";

export const METHODS: QueensMethod[] = ["scan", "sets", "arrays", "bitmask"];
/** From this size on, building the index would hold up a frame or more. */
const LEAST_IN_WORKERS = 13;
const MARK_BUCKETS = 240;

function solutionMarks(engine: Queens): Mark[] {
  const buckets = Math.min(MARK_BUCKETS, engine.lastStep + 1);
  const density = [...engine.solutionDensity(buckets)];
  const most = Math.max(...density);
  return density.flatMap((found, bucket) => (found ? [{ at: bucket / (buckets - 1), strength: found / most }] : []));
}

export class QueensRun implements Run {
  readonly problem = queens;
  readonly speed = 2;
  readonly fields: Fields;
  readonly lastStep: number;
  readonly totals: Counts;
  readonly marks: Mark[];
  readonly panels: PanelEntry[] = panelsOf(this);
  readonly scene = latest((step: number): QueensScene => this.engine.scene(step));

  constructor(
    readonly engine: Queens,
    readonly n: number,
    readonly method: QueensMethod,
  ) {
    this.fields = { n: String(n), method };
    this.lastStep = engine.lastStep;
    this.totals = engine.totals();
    this.marks = solutionMarks(engine);
  }

  form(): TemplateResult {
    const choices = METHODS.map((value) => ({ value, ...text().methods[value] }));
    return html`${runField("n", "n", 2)}${methodPicker(choices)}`;
  }

  drawing(step: number, box: Box, look: Look): Drawing {
    return drawScene(this.scene(step), this.n, box, look);
  }

  sentence(step: number): TemplateResult {
    return sentence(this.scene(step), this.n, this.totals);
  }

  stats(step: number): Stat[] {
    const { counts } = this.scene(step);
    const { solutions } = this.totals;
    const stat = (key: keyof Counts): Stat => ({
      label: text().counts[key],
      value: count(counts[key]),
      width: count(this.totals[key]).length,
    });
    const found = html`${count(counts.solutions)}<small> / <span data-testid="answer">${copyable(solutions)}</span></small>`;
    return [
      { label: text().counts.solutions, value: found, width: 1.7 * count(solutions).length + 3 },
      stat("placements"),
      stat("removals"),
      ...(this.method === "bitmask" ? [] : [stat("tests")]),
      ...(this.method === "scan" ? [stat("comparisons")] : []),
    ];
  }

  jumps(step: number): Jump[] {
    const { counts, event } = this.scene(step);
    const { engine, totals } = this;
    const earlier = counts.solutions > (event.kind === "solution" ? 1 : 0);
    const words = text().jumps;
    return [
      { label: words.previous, key: "A", target: earlier && (() => engine.nearest("solution", step, false)) },
      {
        label: words.next,
        key: "S",
        target: counts.solutions < totals.solutions && (() => engine.nearest("solution", step, true)),
      },
      {
        label: words.backtrack,
        key: "D",
        target: counts.removals < totals.removals && (() => engine.nearest("remove", step, true)),
      },
      { label: words.subtree, key: "W", target: step < this.lastStep && (() => engine.pastSubtree(step)) },
    ];
  }

  cue(step: number): Cue {
    const scene = this.scene(step);
    return { algorithm: this.method, event: scene.event.kind, values: listingValues(scene) };
  }

  hit(event: string, step: number, forward: boolean): number | undefined {
    return this.engine.nearest(event, step, forward);
  }

  stepAfter(previous: Run, step: number): number {
    const sameTree = previous instanceof QueensRun && previous.n === this.n;
    return sameTree ? this.engine.stepMatching(previous.method, step) : 0;
  }

  check({ placed = "" }: Fields): void {
    readPlaced(placed, this.n);
  }

  free(): void {
    this.engine.free();
  }
}

export const queens: Problem = {
  id: "queens",
  title: () => text().title,
  async open(fields, job) {
    const n = readNumber(fields.n ?? "8");
    const method = readChoice("method", fields.method ?? "scan", METHODS);
    const parts =
      n >= LEAST_IN_WORKERS ? await (await import("../../engine/indexing.ts")).indexParts(n, job) : undefined;
    return new QueensRun(new Queens({ n, method }, parts), n, method);
  },
};
