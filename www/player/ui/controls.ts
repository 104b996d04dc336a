// Buttons, and rows of buttons of which one is chosen.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Icon, icon } from "./icons.ts";

export interface Choice<T> {
  value: T;
  label: string;
  hint?: string;
}

export function button(label: string, onClick: () => void, kind = "chip"): TemplateResult {
  return html`<button type="button" class=${kind} @click=${onClick}>${label}</button>`;
}

/** With nothing to do, it is dimmed but keeps its place and the focus. */
export function action(label: string, onClick: (() => void) | false | undefined, kind = "chip"): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${!onClick} @click=${onClick || undefined}>${label}</button>`;
}

export function iconButton(name: Icon, label: string, onClick: () => void, kind = ""): TemplateResult {
  return html`<button type="button" class="round ${kind}" aria-label=${label} title=${label} @click=${onClick}>${icon(name)}</button>`;
}

type Picker = <T>(
  label: string,
  choices: Choice<T>[],
  chosen: T | undefined,
  pick: (value: T) => void,
) => TemplateResult;

/** Toggle buttons rather than radios or ARIA tabs, which would take the arrow keys from stepping. */
function picker(kind: string): Picker {
  return (label, choices, chosen, pick) => html`<div class=${kind} role="group" aria-label=${label}>
    ${choices.map(
      ({ value, label, hint }) =>
        html`<button type="button" aria-pressed=${value === chosen} title=${hint ?? nothing} @click=${() => pick(value)}>${label}</button>`,
    )}
  </div>`;
}

export const segments = picker("segments");
export const tabs = picker("tabs");

/** `done` runs from 0 to 1, and `beside` is a way to cancel. */
export function progress(label: string, done: number, beside: unknown): TemplateResult {
  return html`<div class="progress">
    <progress aria-label=${label} value=${done}></progress><span>${Math.floor(done * 100)}%</span>${beside}
  </div>`;
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<button type="button" class="chip ${on ? "primary" : ""}" aria-pressed=${on} @click=${() => set(!on)}>${label}</button>`;
}

/** An icon with its name, which a narrow screen leaves to the screen reader. */
export function toolButton(name: Icon, label: string, onClick: () => void): TemplateResult {
  return html`<button type="button" class="quiet tool" @click=${onClick}>${icon(name)}<span>${label}</span></button>`;
}
