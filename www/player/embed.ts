// The player inside another page. The keys stay the host's unless a visitor tabs into the player.

import { html, type TemplateResult } from "lit-html";
import { currentLink } from "./address.ts";
import { isEmbedded, state } from "./state.ts";
import { icon } from "./ui/icons.ts";
import { text } from "./words.ts";

export function linkToFullPage(): TemplateResult {
  const { embed, loop, ...options } = state.options;
  return html`<a class="round corner" href=${currentLink(options)} target="_blank" rel="noopener" aria-label=${text().fullPage} title=${text().fullPage}>${icon("external")}</a>`;
}

/** A click would leave the focus in the frame, and a slide deck's clicker would stop working. */
export function handFocusBack(): void {
  addEventListener("click", (event) => {
    if (!isEmbedded() || event.detail === 0) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    parent.focus();
  });
}
