// The Paste box: the text, how it was read, and what is right or wrong in it.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Hints, Outcome } from "../../engine/tools.ts";
import { withWorker } from "../../engine/workers.ts";
import { count } from "../../player/numbers.ts";
import { redraw, state } from "../../player/state.ts";
import { button } from "../../player/ui/controls.ts";
import type { Dialog } from "../../player/views/dialog.ts";
import { Task } from "../kit/task.ts";
import { decode, LARGEST_FILE } from "./decode.ts";
import { goToInput } from "./go.ts";
import { probabilityVerdict } from "./knight-verdict.ts";
import { queensVerdict } from "./queens-verdict.ts";
import { otherReading, readingOf, text } from "./words.ts";
import "./paste.css";

/** A text box takes seconds to lay out a megabyte, so a longer text shows only its start. */
const SHOWN = 20_000;
const NO_HINTS: Hints = { expect: undefined, fromOne: undefined, transposed: false, answer: false };

const task = new Task();
let content = "";
let hints = NO_HINTS;
let outcome: Outcome | undefined;
let fileError: (() => string) | undefined;
/** The run on the page when the text arrived, which a bare answer is judged against. */
let onPage = {};

function read(next: Hints): void {
  [hints, outcome, fileError] = [next, undefined, undefined];
  void task.start(async ({ signal }) => {
    outcome = await withWorker(signal, (call) => call("reviewPaste", content, hints, onPage));
    if (outcome.kind === "read") void goToInput(outcome.review.input);
  });
}

function readAfresh(next = content): void {
  content = next;
  onPage = Object.fromEntries(
    Object.entries(state.run?.fields ?? { n: 8 }).map(([key, value]) => [key, Number(value)]),
  );
  read(NO_HINTS);
}

async function readFile(file: File): Promise<void> {
  const decoded = file.size > LARGEST_FILE ? undefined : await decode(file).catch(() => undefined);
  if (decoded !== undefined) return readAfresh(decoded);
  task.cancel();
  outcome = undefined;
  fileError = () => (file.size > LARGEST_FILE ? text().fileTooLarge(file.name) : text().notText(file.name));
}

function onPaste(event: ClipboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (pasted.length > SHOWN || box.readOnly) {
    event.preventDefault();
    readAfresh(
      box.readOnly ? pasted : box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd),
    );
  }
}

function onInput(event: InputEvent): void {
  content = (event.target as HTMLTextAreaElement).value;
  if (event.inputType === "insertFromPaste") readAfresh();
}

function clear(): void {
  task.cancel();
  [content, outcome, fileError] = ["", undefined, undefined];
}

function offers(others: Hints[]): unknown {
  return others.length
    ? html`<p class="bar">${text().instead}${others.map((other) => button(otherReading(other, hints), () => read(other)))}</p>`
    : nothing;
}

function result(): unknown {
  if (fileError) return html`<p class="bad" role="alert">${fileError()}</p>`;
  if (task.isRunning) return html`<progress aria-label=${text().reading}></progress>`;
  if (!outcome) return task.failure();
  if (outcome.kind === "refused") {
    const both = outcome.refusal.cause.kind === "ambiguous" ? (["knight", "queens"] as const) : [];
    return html`<p class="bad" role="alert">${text().refusal(outcome.refusal, outcome.message)}</p>${offers(both.map((expect) => ({ ...NO_HINTS, expect })))}`;
  }
  const { input, more, others, verdicts } = outcome.review;
  return html`<p class="reading">${text().readAs} <b>${readingOf(input, hints)}</b> ${more ? text().more : nothing}</p>
    ${offers(others)}
    ${verdicts.map((verdict) => (verdict.kind === "probability" ? probabilityVerdict(verdict, input) : queensVerdict(verdict, input.n)))}`;
}

function view(): TemplateResult {
  const isLong = content.length > SHOWN;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) readAfresh();
  };
  const onFile = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) void readFile(picker.files[0]).then(redraw);
    picker.value = "";
  };
  return html`<div class="stack paste">
    <textarea aria-label=${text().box} placeholder=${text().examples} rows="5" spellcheck="false" autofocus ?readonly=${isLong}
      .value=${live(content.slice(0, SHOWN).replace(/\r\n?/g, "\n"))} @input=${onInput} @paste=${onPaste} @keydown=${onKey}></textarea>
    <div class="bar">
      ${button(text().read, () => readAfresh(), "chip primary")}${button(text().clear, clear)}
      <label class="chip file">${text().file}<input type="file" class="spoken" @change=${onFile} /></label>
      <span class="muted">${isLong ? text().long(count(content.length)) : nothing}</span>
    </div>
    <div class="stack outcome" aria-live="polite">${result()}</div>
  </div>`;
}

const dialog: Dialog = { title: () => text().title, view, beside: true, close: task.cancel };

/** With nothing given, it opens on the last text. */
export async function pasteDialog(given?: string | File): Promise<Dialog> {
  if (typeof given === "string") readAfresh(given);
  else if (given) await readFile(given);
  return dialog;
}
