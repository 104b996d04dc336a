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
import { asProgram } from "./program.ts";
import { queensVerdict } from "./queens-verdict.ts";
import { otherReading, readingOf, text } from "./words.ts";

adopt(styles);

/** A text box takes seconds to lay out a megabyte, so a longer text shows only its start. */
const SHOWN = 20_000;
/** The box waits this long, so that it does not flash for a program on its way to Your code. */
const UNSEEN_MS = 200;
const NO_HINTS: Hints = { expect: undefined, fromOne: undefined, transposed: false, answer: false };

const task = new Task();
const [box, update] = store<{
  content: string;
  hints: Hints;
  outcome?: Outcome;
  /** Why a file, or a program, was not read at all. */
  unread?: Message;
  /** The numbers of the run on the page when the text arrived, which a bare answer is judged against. */
  onPage: Record<string, number>;
}>({ content: "", hints: NO_HINTS, onPage: {} });

/** `fresh` is the part that has just arrived. Gives whether that is a program, which goes to Your code instead. */
function read(hints: Hints, fresh = box.content): Promise<boolean> {
  update({ hints, outcome: undefined, unread: undefined });
  const found = asProgram(fresh);
  void task.start(async ({ signal }) => {
    const program = await found;
    signal.throwIfAborted();
    if (program && "refusal" in program) return update({ unread: program.refusal });
    if (program) {
      update({ content: "" });
      return program.open();
    }
    const outcome = await withTools(signal, (call) => call("reviewPaste", box.content, hints, box.onPage));
    update({ outcome });
    if (outcome.kind === "read") void goToInput(outcome.review.input);
  });
  return found.then((program) => program !== undefined && "open" in program).catch(() => false);
}

function readAfresh(content = box.content, fresh = content): Promise<boolean> {
  const fields = Object.entries(state.run?.shows ?? state.run?.fields ?? { n: 8 });
  update({ content, onPage: Object.fromEntries(fields.map(([key, value]) => [key, Number(value)])) });
  return read(NO_HINTS, fresh);
}

async function readFile(file: File): Promise<boolean> {
  const decoded = isTooLarge(file) ? undefined : await decode(file).catch(() => undefined);
  if (decoded !== undefined) return readAfresh(decoded);
  task.cancel();
  update({ outcome: undefined, unread: () => text()[isTooLarge(file) ? "fileTooLarge" : "notText"](file.name) });
  return false;
}

let lastPasted = "";

function onPaste(event: ClipboardEvent): void {
  const { readOnly, value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  lastPasted = pasted;
  if (pasted.length > SHOWN || readOnly) {
    event.preventDefault();
    void readAfresh(readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), pasted);
  }
}

function onInput(event: InputEvent): void {
  update({ content: (event.target as HTMLTextAreaElement).value });
  if (event.inputType === "insertFromPaste") void readAfresh(box.content, lastPasted);
}

function clear(): void {
  task.cancel();
  update({ content: "", outcome: undefined, unread: undefined });
}

function offers(others: Hints[]): unknown {
  return others.length
    ? html`<p class="bar">${text().instead}${others.map((other) => button(otherReading(other, box.hints), () => read(other)))}</p>`
    : nothing;
}

function result(): unknown {
  const { unread, outcome, hints } = box;
  if (unread) return html`<p class="bad" role="alert">${unread()}</p>`;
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
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void readAfresh();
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
export async function pasteDialog(given?: string | File): Promise<Dialog | undefined> {
  if (given === undefined) return dialog;
  const isProgram = typeof given === "string" ? readAfresh(given) : readFile(given);
  return (await Promise.race([isProgram, new Promise((done) => setTimeout(done, UNSEEN_MS))])) ? undefined : dialog;
}
