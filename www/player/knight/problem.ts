// The knight's problem as the shell sees it.

import { html, type TemplateResult } from "lit-html";
import { decimal, Knight, type KnightScene, type Square } from "../../engine/steps.ts";
import { cueOf } from "../../tools/listing/knight.ts";
import { panelsOf } from "../../tools/panels/knight/list.ts";
import { change } from "../actions/open.ts";
import { seek } from "../actions/playback.ts";
import { count, probability } from "../numbers.ts";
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
import { notify, state } from "../state.ts";
import { readNumber, tidy } from "../typed.ts";
import { sameSquare, squareName, upTo } from "../ui/board.ts";
import type { Drawing } from "../ui/figure.ts";
import type { Box } from "../ui/sized.ts";
import { methodPicker, runField } from "../views/form.ts";
import type { BoardInput } from "../views/stage.ts";
import { describeIn, drawScene } from "./drawing.ts";
import { sentence } from "./sentence.ts";
import { text } from "./words.ts";

const METHODS = ["moves", "squares", "bfs"] as const;
/** More ticks than this on the scrub bar would merge into a band. */
const MOST_MARKS = 40;
const PROBABILITY_WIDTH = "1.23456e-100".length;

export interface KnightInput {
  n: number;
  k: number;
  row: number;
  col: number;
  method: (typeof METHODS)[number];
}

export class KnightRun implements Run {
  readonly problem = knight;
  readonly engine: Knight;
  readonly fields: Fields;
  readonly lastStep: number;
  readonly speed: number;
  readonly marks: Mark[];
  readonly start: Square;
  readonly input: BoardInput;
  readonly panels: PanelEntry[] = panelsOf(this);
  readonly scene = latest((step: number): KnightScene => this.engine.scene(step));

  constructor(readonly given: KnightInput) {
    this.engine = new Knight(given);
    this.fields = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, String(value)]));
    this.lastStep = this.engine.lastStep;
    this.speed = given.method === "moves" ? 1 : 2;
    this.start = { row: given.row, col: given.col };
    const every = [1, 5, 10].find((stride) => given.k / stride <= MOST_MARKS) ?? 50;
    const marked = upTo(given.k + 1).filter((move) => move % every === 0);
    this.marks = marked.map((move) => ({ at: this.engine.stepOfMove(move) / (this.lastStep || 1), strength: 0.3 }));
    this.input = {
      label: () => text().boardHelp,
      describe: (square) => this.describe(this.scene(state.step), square),
      press: (square) => this.#startAt(square, true),
      piece: { square: this.start, drag: (square, first) => this.#startAt(square, first) },
    };
  }

  #startAt(square: Square, push: boolean): void {
    state.drafts = {};
    if (!sameSquare(square, this.start))
      void change({ row: String(square.row), col: String(square.col) }, push ? "push" : "replace");
  }

  /** A board that shrinks under the knight takes the knight with it, and says so. */
  async #resize(n: string): Promise<void> {
    const edge = readNumber(n) - 1;
    const outside = (["row", "col"] as const).filter((key) => this.start[key] > edge && !(key in state.drafts));
    const opened = await change({ n, ...Object.fromEntries(outside.map((key) => [key, String(edge)])) });
    const { run } = state;
    if (opened && outside.length && run instanceof KnightRun) notify(() => text().movedInside(squareName(run.start)));
  }

  describe({ now, crowd }: KnightScene, square: Square): string {
    const waiting = crowd[square.row * this.given.n + square.col];

    return (
      describeIn(now, this.given.n, square) + (waiting === undefined ? "" : ` · ${text().walksHere(count(waiting))}`)
    );
  }

  /** Goes to the end of the move nearest to a place on a chart's axis. */
  seekMove(place: number): void {
    seek(this.engine.stepOfMove(Math.min(Math.max(Math.round(place), 0), this.given.k)));
  }

  form(): TemplateResult {
    const choices = METHODS.map((value) => ({ value, ...text().methods[value] }));
    return html`${runField("n", "n", 3, (typed) => void this.#resize(typed))}${runField("k", "k", 4)}
      ${runField("row", text().row, 2)}${runField("col", text().col, 2)}${methodPicker(choices)}`;
  }

  drawing(step: number, box: Box, look: Look): Drawing {
    return drawScene(this, this.scene(step), box, look);
  }

  sentence(step: number): TemplateResult {
    return sentence(this, this.scene(step).facts);
  }

  stats(step: number): Stat[] {
    const { facts } = this.scene(step);
    const stat = (label: string, value: Stat["value"]): Stat => ({ label, value, width: PROBABILITY_WIDTH });
    return [
      {
        label: text().stats.move,
        value: html`${facts.move}<small> / ${this.given.k}</small>`,
        width: 2 * String(this.given.k).length + 2,
      },
      stat(text().stats.onBoard, probability(facts.onBoard)),
      stat(text().stats.fellOff, probability(facts.fellOff)),
      stat(
        text().stats.answer(this.given.k),
        html`<span data-testid="answer">${probability(this.engine.answer)}</span>`,
      ),
    ];
  }

  jumps(step: number): Jump[] {
    if (this.given.method === "moves") return [];
    return [
      { label: text().previousMove, key: "A", target: step > 0 && (() => this.hit("move", step, false) ?? 0) },
      {
        label: text().nextMove,
        key: "S",
        target: step < this.lastStep && (() => this.hit("move", step, true)),
      },
    ];
  }

  cue(step: number): Cue {
    return cueOf(this, this.scene(step).facts);
  }

  hit(event: string, step: number, forward: boolean): number | undefined {
    return this.engine.nearest(event, step, forward);
  }

  stepAfter(previous: Run, step: number): number {
    if (!(previous instanceof KnightRun)) return 0;
    return this.engine.stepOfMove(Math.min(previous.engine.moveOfStep(step), this.given.k));
  }

  csv(step: number): string {
    const { cells, exponent } = this.scene(step).now;
    const places = upTo(this.given.n);
    const line = (row: number): unknown[] => [
      row,
      ...places.map((col) => decimal(cells[row * places.length + col] ?? 0, exponent)),
    ];
    return [["row/col", ...places], ...places.map(line)].map((values) => `${values.join(",")}\r\n`).join("");
  }

  free(): void {
    this.engine.free();
  }
}

export const knight: Problem = {
  id: "knight",
  title: () => text().title,
  open(fields) {
    const n = readNumber(fields.n ?? "8");
    const middle = String(Math.floor((n - 1) / 2));
    return new KnightRun({
      n,
      k: readNumber(fields.k ?? "10"),
      row: readNumber(fields.row ?? middle),
      col: readNumber(fields.col ?? middle),
      method: tidy(fields.method ?? "moves") as KnightInput["method"],
    });
  },
};
