// The bar at the top: the problems, the tools' buttons, and the settings.

import { html, nothing, type TemplateResult } from "lit-html";
import { choose } from "../actions/choices.ts";
import { switchTo } from "../actions/open.ts";
import { setPresenting } from "../actions/screen.ts";
import { type Page, pages, tools } from "../registry.ts";
import { isDark, language } from "../settings.ts";
import { state } from "../state.ts";
import { iconButton, toolButton } from "../ui/controls.ts";
import { text } from "../words.ts";

function pageLink(page: Page): TemplateResult {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !(state.run || state.opening)) return;
    event.preventDefault();
    switchTo(page);
  };
  return html`<a href="#/${page.route}" aria-current=${page === state.page ? "page" : nothing} @click=${onClick}>${page.problem.title()}</a>`;
}

export function header(): TemplateResult {
  const other =
    language() === "zh" ? { id: "en", tag: "en", name: "English" } : { id: "zh", tag: "zh-Hans", name: "中文" };
  const present = toolButton("present", text().present, () => setPresenting(true));
  return html`<header>
    <h1>Boardwalk</h1>
    <nav aria-label=${text().problems}>${pages.map(pageLink)}</nav>
    <div class="tools">
      ${state.run ? [...tools.map((tool) => tool.buttons?.()), present] : nothing}
      <button type="button" class="quiet" lang=${other.tag} @click=${() => choose("lang", other.id)}>${other.name}</button>
      ${
        isDark()
          ? iconButton("sun", text().lightTheme, () => choose("theme", "light"))
          : iconButton("moon", text().darkTheme, () => choose("theme", "dark"))
      }
    </div>
  </header>`;
}
