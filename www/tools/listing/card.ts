// The code card: a listing, its languages, and running to a line.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { choose } from "../../player/actions/choices.ts";
import { notify } from "../../player/actions/messages.ts";
import { seek } from "../../player/actions/playback.ts";
import { isRacing } from "../../player/pace.ts";
import type { Run } from "../../player/problem.ts";
import { bilingual, setting } from "../../player/settings.ts";
import { state } from "../../player/state.ts";
import { store } from "../../player/store.ts";
import { action, tabs } from "../../player/ui/controls.ts";
import { enlargeButton, enlarged } from "../kit/enlarge.ts";
import { inView } from "../kit/in-view.ts";
import { Lazy, retryDownloads } from "../kit/lazy.ts";
import { copy } from "../kit/save.ts";
import { adopt } from "../kit/styles.ts";
import { text as names } from "../kit/words.ts";
import { type Cue, cueOf, type ListedRun } from "./cues.ts";
import { CODE_LANGUAGES, LANGUAGES } from "./languages.ts";
import styles from "./listing.css?inline";

adopt(styles);

const text = bilingual(
  {
    language: "Language of the code",
    hint: "Run to this line. With Shift, run back to it.",
    noHit: (forward: boolean): string =>
      forward ? "That line does not run again." : "That line has not run before this step.",
  },
  {
    language: "代码语言",
    hint: "运行到这一行；按住 Shift 则回退到这一行。",
    noHit: (forward) => (forward ? "这一行之后不会再执行。" : "这一行此前还没有执行过。"),
  },
);

/** As `scripts/listings.mjs` writes it. */
interface Line {
  tokens: [text: string, kind: string][];
  event?: string;
  marked: boolean;
}

/** The events of the inner loop, whose lines are kept in view together so that stepping need not scroll. */
const IN_LOOP = ["test", "mask", "place", "remove", "send", "move"];
/** The characters that fit across the panel wherever it shows values beside the code. */
const COLUMNS = 85;

const LOADERS = import.meta.glob<Line[]>("../../../listings/*/*", { query: "?listing", import: "default" });
const LISTINGS = new Map(Object.entries(LOADERS).map(([path, load]) => [path.split("listings/")[1], new Lazy(load)]));

/** A step runs several lines. The one that the visitor ran to is the one to mark, while that step shows. */
const [ranTo, setRanTo] = store<{ line?: Line; run?: Run; step?: number }>({});

function runTo(run: ListedRun, line: Line, forward: boolean): void {
  const step = run.engine.nearest(line.event, state.step, forward);
  if (step === undefined) notify(() => text().noHit(forward));
  else setRanTo({ line, run, step });
  seek(step);
}

function chooseLanguage(language: string): void {
  choose("code", language);
  retryDownloads();
}

function source({ tokens }: Line): string {
  return tokens.map(([piece]) => piece).join("");
}

/** The shortest marked line, or the next line that has room for the values. */
function roomFor(values: string, current: Line[], lines: Line[]): Line | undefined {
  const [shortest] = current.toSorted((a, b) => source(a).length - source(b).length);
  return shortest && lines.slice(lines.indexOf(shortest)).find((line) => source(line).length + values.length < COLUMNS);
}

function drawLines(run: ListedRun, lines: Line[], cue: Cue, chosen: Line | undefined): TemplateResult[] {
  const ofEvent = lines.filter(({ marked, event }) => marked && event === cue.event);
  const current = chosen && !ofEvent.includes(chosen) ? [chosen] : ofEvent;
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
    return html`<button type="button" class="line ${marked && IN_LOOP.includes(event) ? "in-loop" : ""}" tabindex=${marked ? 0 : -1} title=${text().hint}
      aria-current=${current.includes(line) ? "step" : nothing} @click=${({ shiftKey }: MouseEvent) => runTo(run, line, !shiftKey)}>${content}</button>`;
  });
}

export function codeCard(given: Run): TemplateResult {
  const run = given as ListedRun;
  const language = setting("code", CODE_LANGUAGES) ?? "python";
  const cue = cueOf(run, state.step);
  const listing = LISTINGS.get(`${cue.algorithm}/${LANGUAGES[language].file}`) as Lazy<Line[]>;
  const lines = listing.value;
  const chosen =
    ranTo.run === run && ranTo.step === state.step ? lines?.find((line) => line === ranTo.line) : undefined;
  const choices = CODE_LANGUAGES.map((value) => ({ value, label: LANGUAGES[value].label }));
  const follows =
    isRacing() || chosen ? undefined : [cue.algorithm, language, cue.event, enlarged.value, state.keys.panel].join();
  const body = (lines: Line[]): TemplateResult =>
    html`<div class="listing scrolls" ${inView([".in-loop", "[aria-current]"], follows)}>${guard([run, lines, cue.event, cue.values, chosen, text()], () => drawLines(run, lines, cue, chosen))}</div>
      <p class="values-below">${cue.values}</p>`;
  return html`<div class="card-head">
      ${tabs(text().language, choices, language, chooseLanguage)}
      ${action(names().copy, lines && (() => copy(`${lines.map(source).join("\n")}\n`)), "quiet")}${enlargeButton("code")}
    </div>
    ${listing.view(body)}`;
}
