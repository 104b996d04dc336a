// The parts that every verdict is made of.

import { html, type TemplateResult } from "lit-html";
import { bilingual } from "../../player/settings.ts";

const text = bilingual(
  {
    likely: "Likely bug:",
    reproduces: "A solver with this mistake gives exactly your answer.",
    none: "None of the classic mistakes that were tried gives this answer.",
  },
  {
    likely: "可能的错误：",
    reproduces: "带有这个错误的程序恰好会得到你的答案。",
    none: "试过的几种常见错误都得不出这个答案。",
  },
);

export function headline(right: boolean, words: string): TemplateResult {
  return html`<p class="verdict ${right ? "safe" : "bad"}">${right ? "✓" : "✕"} ${words}</p>`;
}

export function bugCard([name, advice]: string[], evidence: TemplateResult): TemplateResult {
  return html`<div class="bug stack"><h3>${text().likely} ${name}</h3><p>${text().reproduces} ${advice}</p>${evidence}</div>`;
}

export function noBug(): TemplateResult {
  return html`<p class="muted">${text().none}</p>`;
}
