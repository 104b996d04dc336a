// The panels that explain a run. One shows at a time, and its code loads when it is first opened.

import { html } from "lit-html";
import { isEmbedded } from "../../player/settings.ts";
import type { Tool } from "../../player/tool.ts";
import { Lazy } from "../kit/lazy.ts";
import { text } from "../kit/words.ts";
import { followRun } from "./actions.ts";
import { KEYS } from "./keys.ts";
import { openName, panelNamed } from "./list.ts";
import type { Panel } from "./panel.ts";

const card = new Lazy(() => import("./card.ts"));

/** The open panel, once it has loaded. An embedded player has none. */
function openPanel(): Panel | undefined {
  return isEmbedded() ? undefined : panelNamed(openName())?.value;
}

export const panels: Tool = {
  keys: ({ route }) => KEYS[route] ?? [],
  card: (run) => html`<section class="card panels ${openName() ? "open" : ""}" aria-label=${text().panels}>
    ${card.view(({ panelCard }) => panelCard(run))}
  </section>`,
  stage: (run, step) => openPanel()?.stage?.(run, step),
  stopAfter: (run, step) => openPanel()?.stopAfter?.(run, step),
  moved: followRun,
};
