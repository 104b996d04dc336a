// The gallery of solutions, a page at a time. It turns to the latest one found as the run goes on.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { symmetryGroups, writeSolutions } from "../../../engine/tools.ts";
import { seek } from "../../../player/actions/playback.ts";
import { count } from "../../../player/numbers.ts";
import { latest, type Panel } from "../../../player/problem.ts";
import type { QueensRun } from "../../../player/queens/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { redraw, remembered, state } from "../../../player/state.ts";
import { readWhole } from "../../../player/typed.ts";
import { upTo } from "../../../player/ui/board.ts";
import { button, iconButton, segments, toggle } from "../../../player/ui/controls.ts";
import { type Box, sized } from "../../../player/ui/sized.ts";
import { accepting, typedField } from "../../../player/views/form.ts";
import { fromColumns, miniBoard } from "../../kit/mini-board.ts";
import { copy, download } from "../../kit/save.ts";
import "./solutions.css";

export { loadTools as prepare } from "../../../engine/tools.ts";

const text = bilingual(
  {
    none: (n: number) => `No ${n}×${n} board has a solution.`,
    from: "from",
    total: (total: string, groups: boolean) => `of ${total}${groups ? " groups" : ""}`,
    previous: "Previous page",
    next: "Next page",
    grouped: "By symmetry",
    notation: "Notation",
    boards: "LeetCode",
    columns: "Columns",
    copy: (all: boolean): string => (all ? "Copy" : "Copy page"),
    download: (all: boolean): string => (all ? "Download" : "Download page"),
    solution: (number: string) => `Solution ${number}`,
  },
  {
    none: (n) => `${n}×${n} 棋盘无解。`,
    from: "从第",
    total: (total, groups) => (groups ? `组起，共 ${total} 组` : `个起，共 ${total} 个`),
    previous: "上一页",
    next: "下一页",
    grouped: "按对称分组",
    notation: "格式",
    boards: "力扣格式",
    columns: "列号",
    copy: (all) => (all ? "复制" : "复制本页"),
    download: (all) => (all ? "下载" : "下载本页"),
    solution: (number) => `第 ${number} 个解`,
  },
);

/** Above this, all the solutions are too many to group or to hand over at once. */
const MAX_LISTED = 12;
const CAPTION = 22;

const grouping = remembered(false);
const notation = remembered("boards");

class Gallery implements Panel {
  readonly dense = true;
  readonly #listed: boolean;
  readonly #groupsOf = latest(symmetryGroups);
  /** The entry to keep in view, from 0, and the count of solutions found when it was chosen. */
  #anchor = { entry: 0, found: -1, grouped: false };
  #pageSize = 1;

  constructor(readonly run: QueensRun) {
    this.#listed = run.n <= MAX_LISTED;
  }

  get #groups(): number[][] | undefined {
    return grouping.value && this.#listed ? this.#groupsOf(this.run.n) : undefined;
  }

  get #length(): number {
    return this.#groups?.length ?? this.run.totals.solutions;
  }

  get #first(): number {
    return this.#anchor.entry - (this.#anchor.entry % this.#pageSize);
  }

  /** Each entry of the page, as the numbers of its solutions. */
  #page(): number[][] {
    const entries = upTo(Math.min(this.#pageSize, this.#length - this.#first)).map((place) => this.#first + place);
    return entries.map((entry) => this.#groups?.[entry] ?? [entry + 1]);
  }

  #turnTo(entry: number): void {
    if (entry >= 0 && entry < this.#length) this.#anchor.entry = entry;
    redraw();
  }

  readonly #goTo = accepting("solution", (typed) => this.#turnTo(readWhole("solution", typed, 1, this.#length) - 1));

  #written(): string {
    const { n, engine } = this.run;
    const shown = this.#listed ? undefined : this.#page().flatMap(([number]) => [...engine.columnsOfSolution(number)]);
    return writeSolutions(n, notation.value, shown && Uint8Array.from(shown));
  }

  #entry(members: number[], found: number): TemplateResult {
    const { engine, n } = this.run;
    const [first = 1] = members;
    const status = (number: number): string => (number === found ? "latest" : number > found ? "ahead" : "");
    const go = (number: number) => (): void => seek(engine.stepOfSolution(number));
    const member = (number: number): TemplateResult =>
      html`<button type="button" class=${status(number)} aria-label=${text().solution(count(number))} @click=${go(number)}>${number}</button>`;
    const board = guard([engine, first], () => miniBoard(n, fromColumns(engine.columnsOfSolution(first))));
    return html`<li>
      <button type="button" class="solution ${status(members.includes(found) ? found : first)}" aria-label=${text().solution(count(first))} @click=${go(first)}>
        ${board}<span>${this.#groups ? `×${members.length}` : count(first)}</span>
      </button>
      ${this.#groups ? html`<div class="members">${members.map(member)}</div>` : nothing}
    </li>`;
  }

  #grid({ width, height }: Box, found: number): TemplateResult {
    const rows = Math.max(1, Math.floor(height / (Math.max(56, this.run.n * 6) + CAPTION)));
    const side = Math.min(height / rows - CAPTION, 120);
    const across = Math.max(1, Math.floor(width / (side + 10 + (this.#groups ? 110 : 0))));
    // The pager was drawn for the old size.
    if (this.#pageSize !== rows * across) redraw();
    this.#pageSize = rows * across;
    return html`<ul class="gallery" .style=${`--across:${across};--side:${side / 16}em`}>${this.#page().map((members) => this.#entry(members, found))}</ul>`;
  }

  view(step: number): TemplateResult {
    const { n, totals } = this.run;
    if (totals.solutions === 0) return html`<p class="prose">${text().none(n)}</p>`;
    const found = this.run.scene(step).counts.solutions;
    const grouped = grouping.value;
    if (found !== this.#anchor.found || grouped !== this.#anchor.grouped) {
      const entry = this.#groups?.findIndex((members) => members.includes(found)) ?? found - 1;
      this.#anchor = { entry: Math.max(entry, 0), found, grouped };
    }
    const total = count(this.#length);
    const notations = [
      { value: "boards", label: text().boards },
      { value: "columns", label: text().columns },
    ];
    const save = (): void => download(`queens-${n}-${notation.value}.txt`, this.#written(), "text/plain");
    return html`<div class="stack">
      <div class="bar">
        ${iconButton("back", text().previous, () => this.#turnTo(this.#first - this.#pageSize))}
        ${typedField({ name: "solution", label: text().from, value: count(this.#first + 1), width: total.length, commit: this.#goTo })}
        <span class="muted">${text().total(total, Boolean(this.#groups))}</span>
        ${iconButton("forward", text().next, () => this.#turnTo(this.#first + this.#pageSize))}
        ${this.#listed ? toggle(text().grouped, grouped, grouping.set) : nothing}
        ${segments(text().notation, notations, notation.value, notation.set)}
        ${button(text().copy(this.#listed), () => copy(this.#written()))}${button(text().download(this.#listed), save)}
      </div>
      <div class="fills">${sized((box) => (state.run === this.run ? this.#grid(box, found) : nothing))}</div>
    </div>`;
  }
}

export function panel(run: QueensRun): Panel {
  return new Gallery(run);
}
