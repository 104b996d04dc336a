// Fields that a person types into. Refused text stays in its field until it is corrected.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { change } from "../actions/open.ts";
import { togglePlay } from "../actions/playback.ts";
import { wording } from "../refusal.ts";
import { redraw, refuse, state } from "../state.ts";
import { isRefused, readNumber } from "../typed.ts";
import { type Choice, segments } from "../ui/controls.ts";
import { text } from "../words.ts";

interface Field {
  name: string;
  label: string;
  value: string;
  /** In characters. */
  width: number;
  commit(typed: string): void;
}

/** The field whose last key was Enter. */
let entered: EventTarget | null = null;

function forgetEnter(): void {
  entered = null;
}

/** Drops a field's unaccepted text, and any refusal of it. */
function settle(name: string): void {
  delete state.drafts[name];
  if (state.alert?.field === name) state.alert = undefined;
  redraw();
}

/** A text input, because a number input would discard full-width digits. */
export function typedField({ name, label, value, width, commit }: Field): TemplateResult {
  const onInput = (event: Event): void => {
    state.drafts[name] = (event.target as HTMLInputElement).value;
  };
  const submit = (): void => {
    const typed = state.drafts[name];
    if (typed !== undefined) commit(typed);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const nudged = readNumber(state.drafts[name] ?? value) + (event.key === "ArrowUp" ? 1 : -1);
    // Straight after Enter, a space cannot be meant for the number, so it plays.
    const plays = event.key === " " && entered === event.target;
    entered = event.key === "Enter" || plays ? event.target : null;
    if (plays) {
      event.preventDefault();
      togglePlay();
    } else if (event.key === "Enter") submit();
    else if (event.key === "Escape") settle(name);
    else if (/^Arrow(Up|Down)$/.test(event.key) && Number.isInteger(nudged)) {
      event.preventDefault();
      state.drafts[name] = String(nudged);
      submit();
    }
  };
  const refused = state.alert?.field === name && name in state.drafts;
  return html`<label class="field">
    <span>${label}</span>
    <input name=${name} inputmode="numeric" autocomplete="off" spellcheck="false" .style=${`--width:${width}`}
      aria-invalid=${refused} aria-describedby=${refused ? "refusal" : nothing} .value=${live(state.drafts[name] ?? value)}
      @input=${onInput} @change=${submit} @keydown=${onKey} @focus=${forgetEnter} @pointerdown=${forgetEnter} />
  </label>`;
}

/**
 * A field's `commit` for a value that is checked at once: `accept` throws to refuse it. It returns
 * whether the value was taken.
 */
export function accepting(name: string, accept: (typed: string) => void): (typed: string) => boolean {
  return (typed) => {
    try {
      accept(typed);
    } catch (error) {
      refuse(() => wording(error, isRefused(error) ? { [error.argument]: typed } : {}), name);
      return false;
    }
    settle(name);
    return true;
  };
}

/** One of the run's own numbers. */
export function runField(name: string, label: string, width: number, commit?: (typed: string) => void): TemplateResult {
  const value = state.run?.fields[name] ?? "";
  return typedField({ name, label, value, width, commit: commit ?? ((typed) => void change({ [name]: typed })) });
}

export function methodPicker(choices: Choice<string>[]): TemplateResult {
  const pick = (method: string): void => {
    // The method is a way to look at the problem, so it works even beside a refused number.
    if (state.alert) state.drafts = {};
    void change({ method }, Object.keys(state.drafts).length > 0 ? "push" : "replace");
  };
  return segments(text().method, choices, state.run?.fields.method, pick);
}
