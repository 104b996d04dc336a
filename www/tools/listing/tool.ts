// The running algorithm's code, with the current line marked.

import { html } from "lit-html";
import type { Tool } from "../../player/tool.ts";
import { enlarged } from "../kit/enlarge.ts";
import { Lazy } from "../kit/lazy.ts";
import { text } from "../kit/words.ts";
import { CODE_LANGUAGES } from "./languages.ts";

const card = new Lazy(() => import("./card.ts"));

export const listing: Tool = {
  settings: { code: CODE_LANGUAGES },
  keys: () => [enlarged],
  card: (
    run,
  ) => html`<section class="card code ${enlarged.value === "panels" ? "shrunk" : ""}" aria-label=${text().code}>
    ${card.view(({ codeCard }) => codeCard(run))}
  </section>`,
};
