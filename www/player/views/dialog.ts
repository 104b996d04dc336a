// The one modal dialog. Its content loads when it is first shown.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { explain } from "../refusal.ts";
import { redraw } from "../state.ts";
import { iconButton } from "../ui/controls.ts";
import { text } from "../words.ts";

export interface Dialog {
  title(): string;
  view(): TemplateResult;
  /** Whether it stands to one side, so that the board stays in view. */
  beside?: boolean;
  close?(): void;
}

let shown: Dialog | undefined;
let element: HTMLDialogElement | undefined;

export function isDialogOpen(): boolean {
  return shown !== undefined;
}

export function showDialog(load: () => Promise<Dialog>): void {
  load().then((dialog) => {
    if (shown !== dialog) shown?.close?.();
    shown = dialog;
    redraw();
  }, explain);
}

export function closeDialog(): void {
  // Closing the element, before it is removed, returns the focus to where it was.
  element?.close();
  shown?.close?.();
  shown = undefined;
  redraw();
}

function attach(dialog: Element | undefined): void {
  element = dialog as HTMLDialogElement | undefined;
  // A new element is not in the document until this drawing ends.
  queueMicrotask(() => element?.open === false && element.showModal());
}

/** Everything outside a modal dialog is dimmed and inert, so the page's `messages` move inside. */
export function dialog(messages: () => TemplateResult): unknown {
  if (!shown) return nothing;
  const onBackdrop = (event: Event): void => {
    if (event.target === element) closeDialog();
  };
  return keyed(
    shown,
    html`<dialog ${ref(attach)} class=${shown.beside ? "beside" : nothing} aria-labelledby="dialog-title" @cancel=${closeDialog} @pointerdown=${onBackdrop}>
      <div class="dialog-head">
        <h2 id="dialog-title">${shown.title()}</h2>
        ${iconButton("close", text().close, closeDialog)}
      </div>
      <div class="dialog-body">${shown.view()}</div>${messages()}
    </dialog>`,
  );
}
