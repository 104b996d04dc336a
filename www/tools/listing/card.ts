// The code panel: the running algorithm, with the current line marked.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { isRacing, seek } from "../../player/actions/playback.ts";
import { CODE_LANGUAGES } from "../../player/link.ts";
import type { Cue, Run } from "../../player/problem.ts";
import { explain } from "../../player/refusal.ts";
import { choose, codeLanguage } from "../../player/settings.ts";
import { notify, redraw, state } from "../../player/state.ts";
import { button, tabs } from "../../player/ui/controls.ts";
import { text } from "../../player/words.ts";
import { enlargeButton } from "../kit/enlarge.ts";
import { inView } from "../kit/in-view.ts";
import { copy } from "../kit/save.ts";

/** As `scripts/listings.mjs` writes it. */
interface Line {
  tokens: [text: string, kind: string][];
  event?: string;
  marked: boolean;
}

const LANGUAGES = {
  python: { label: "Python", file: "solution.py" },
  java: { label: "Java", file: "Solution.java" },
  cpp: { label: "C++", file: "solution.cpp" },
  javascript: { label: "JavaScript", file: "solution.js" },
  rust: { label: "Rust", file: "solution.rs" },
};

/** The events of the inner loop, whose lines are kept in view together so that stepping need not scroll. */
const IN_LOOP = ["test", "mask", "place", "remove", "send", "move"];
/** The characters that fit across the panel wherever it shows values beside the code. */
const COLUMNS = 85;

const LOADERS = import.meta.glob<Line[]>("../../../listings/*/*", { query: "?listing", import: "default" });
const listings = new Map<string, Line[]>();

/** Empty until it has loaded. */
function listing(algorithm: string): Line[] {
  const path = `../../../listings/${algorithm}/${LANGUAGES[codeLanguage()].file}`;
  if (!listings.has(path)) {
    listings.set(path, []);
    LOADERS[path]?.().then((lines) => {
      listings.set(path, lines);
      redraw();
    }, explain);
  }
  return listings.get(path) ?? [];
}

function source({ tokens }: Line): string {
  return tokens.map(([piece]) => piece).join("");
}

function runTo(event: string, { shiftKey }: MouseEvent): void {
  const target = state.run?.hit(event, state.step, !shiftKey);
  if (target === undefined) notify(() => text().noHit(!shiftKey));
  seek(target);
}

/** The shortest marked line, or the next line that has room for the values. */
function roomFor(values: string, current: Line[], lines: Line[]): Line | undefined {
  const [shortest] = current.toSorted((a, b) => source(a).length - source(b).length);
  return shortest && lines.slice(lines.indexOf(shortest)).find((line) => source(line).length + values.length < COLUMNS);
}

function drawLines(lines: Line[], cue: Cue): TemplateResult[] {
  const current = lines.filter(({ marked, event }) => marked && event === cue.event);
  const annotated = roomFor(cue.values, current, lines);
  return lines.map((line) => {
    const { event, marked, tokens } = line;
    const code = guard(
      [line],
      () =>
        html`<code>${tokens.map(([piece, kind]) => (kind ? html`<span class=${kind}>${piece}</span>` : piece))}</code>`,
    );
    const content = html`${code}<span class="values-beside">${line === annotated ? cue.values : ""}</span>`;
    if (!event) return html`<div class="line">${content}</div>`;
    return html`<button type="button" class="line ${marked && IN_LOOP.includes(event) ? "in-loop" : ""}" tabindex=${marked ? 0 : -1} title=${text().lineHint}
      aria-current=${current.includes(line) ? "step" : nothing} @click=${(click: MouseEvent) => runTo(event, click)}>${content}</button>`;
  });
}

export function codeCard(run: Run): TemplateResult {
  const cue = run.cue(state.step);
  const lines = listing(cue.algorithm);
  const choices = CODE_LANGUAGES.map((value) => ({ value, label: LANGUAGES[value].label }));
  const follows = isRacing()
    ? undefined
    : [cue.algorithm, codeLanguage(), lines.length, cue.event, state.enlarged, state.options.panel].join();
  return html`<section class="card code" aria-label=${text().code}>
    <div class="card-head">
      ${tabs(text().codeLanguage, choices, codeLanguage(), (value) => choose("code", value))}
      ${button(text().copy, () => copy(`${lines.map(source).join("\n")}\n`), "quiet")}${enlargeButton("code")}
    </div>
    <div class="listing scrolls" ${inView([".in-loop", "[aria-current]"], follows)}>${guard([lines, cue.event, cue.values, text()], () => drawLines(lines, cue))}</div>
    <p class="values-below">${cue.values}</p>
  </section>`;
}
