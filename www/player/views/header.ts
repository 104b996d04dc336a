// The bar at the top: the two problems, and the tools that serve both.

import { html, nothing, type TemplateResult } from "lit-html";
import { showPaste } from "../../tools/paste/listen.ts";
import { problems, switchTo } from "../actions/open.ts";
import { setPresenting } from "../actions/screen.ts";
import { showKeys } from "../keys.ts";
import type { Problem } from "../problem.ts";
import { choose, isDark, language } from "../settings.ts";
import { state } from "../state.ts";
import { iconButton, toolButton } from "../ui/controls.ts";
import { text } from "../words.ts";
import { showDialog } from "./dialog.ts";

function problemLink(problem: Problem): TemplateResult {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !state.run) return;
    event.preventDefault();
    switchTo(problem);
  };
  const current = problem === state.run?.problem ? "page" : nothing;
  return html`<a href="#/${problem.id}" aria-current=${current} @click=${onClick}>${problem.title()}</a>`;
}

function runTools(): TemplateResult {
  const share = (): void => showDialog(async () => (await import("../../tools/share/dialog.ts")).shareDialog());
  return html`${toolButton("paste", text().paste, () => showPaste())}${toolButton("share", text().share, share)}
    ${toolButton("present", text().present, () => setPresenting(true))}`;
}

export function header(): TemplateResult {
  const other =
    language() === "zh" ? { id: "en", tag: "en", name: "English" } : { id: "zh", tag: "zh-Hans", name: "中文" };
  return html`<header>
    <h1>Boardwalk</h1>
    <nav aria-label=${text().problems}>${problems.map(problemLink)}</nav>
    <div class="tools">
      ${state.run ? runTools() : nothing}
      <button type="button" class="quiet" lang=${other.tag} @click=${() => choose("lang", other.id)}>${other.name}</button>
      ${
        isDark()
          ? iconButton("sun", text().lightTheme, () => choose("theme", "light"))
          : iconButton("moon", text().darkTheme, () => choose("theme", "dark"))
      }
      <span class="with-keyboard">${iconButton("keys", text().keys, showKeys)}</span>
    </div>
  </header>`;
}
