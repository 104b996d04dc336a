// The Paste box: the text, how it was read, and what is right or wrong in it.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Hints, Outcome } from "../../engine/tools.ts";
import { withTools } from "../../engine/workers.ts";
import { count } from "../../player/numbers.ts";
import { type Message, state } from "../../player/state.ts";
import { store } from "../../player/store.ts";
import type { Dialog } from "../../player/tool.ts";
import { button } from "../../player/ui/controls.ts";
import { adopt } from "../kit/styles.ts";
import { Task } from "../kit/task.ts";
import { decode, isTooLarge } from "./decode.ts";
import { goToInput } from "./go.ts";
import { probabilityVerdict } from "./knight-verdict.ts";
import styles from "./paste.css?inline";
import { queensVerdict } from "./queens-verdict.ts";
import { otherReading, readingOf, text } from "./words.ts";

adopt(styles);

/** A text box takes seconds to lay out a megabyte, so a longer text shows only its start. */
const SHOWN = 20_000;
const NO_HINTS: Hints = { expect: undefined, fromOne: undefined, transposed: false, answer: false };

const task = new Task();
const [box, update] = store<{
  content: string;
  hints: Hints;
  outcome?: Outcome;
  fileError?: Message;
  /** The numbers of the run on the page when the text arrived, which a bare answer is judged against. */
  onPage: Record<string, number>;
}>({ content: "", hints: NO_HINTS, onPage: {} });

function read(hints: Hints): void {
  update({ hints, outcome: undefined, fileError: undefined });
  void task.start(async ({ signal }) => {
    const outcome = await withTools(signal, (call) => call("reviewPaste", box.content, hints, box.onPage));
    update({ outcome });
    if (outcome.kind === "read") void goToInput(outcome.review.input);
  });
}

function readAfresh(content = box.content): void {
  const fields = Object.entries(state.run?.shows ?? state.run?.fields ?? { n: 8 });
  update({ content, onPage: Object.fromEntries(fields.map(([key, value]) => [key, Number(value)])) });
  read(NO_HINTS);
}

async function readFile(file: File): Promise<void> {
  const decoded = isTooLarge(file) ? undefined : await decode(file).catch(() => undefined);
  if (decoded !== undefined) return readAfresh(decoded);
  task.cancel();
  update({ outcome: undefined, fileError: () => text()[isTooLarge(file) ? "fileTooLarge" : "notText"](file.name) });
}

function onPaste(event: ClipboardEvent): void {
  const { readOnly, value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (pasted.length > SHOWN || readOnly) {
    event.preventDefault();
    readAfresh(readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
}

function onInput(event: InputEvent): void {
  update({ content: (event.target as HTMLTextAreaElement).value });
  if (event.inputType === "insertFromPaste") readAfresh();
}

function clear(): void {
  task.cancel();
  update({ content: "", outcome: undefined, fileError: undefined });
}

function offers(others: Hints[]): unknown {
  return others.length
    ? html`<p class="bar">${text().instead}${others.map((other) => button(otherReading(other, box.hints), () => read(other)))}</p>`
    : nothing;
}

function result(): unknown {
  const { fileError, outcome, hints } = box;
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
  const { content } = box;
  const isLong = content.length > SHOWN;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) readAfresh();
  };
  const onFile = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) void readFile(picker.files[0]);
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

const dialog: Dialog = { title: () => text().title, view, beside: true, closed: task.cancel };

/** With nothing given, it opens on the last text. */
export async function pasteDialog(given?: string | File): Promise<Dialog> {
  if (typeof given === "string") readAfresh(given);
  else if (given) await readFile(given);
  return dialog;
}
