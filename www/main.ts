// Starts the page: loads the engine, opens the link, and listens.

import { render } from "lit-html";
import { listenToKeys } from "./app/keys.ts";
import { followLink, registerProblems } from "./app/open.ts";
import { advance } from "./app/player.ts";
import { applySettings } from "./app/settings.ts";
import { shell } from "./app/shell.ts";
import { onFrame, redraw, refuse } from "./app/state.ts";
import { text } from "./app/text.ts";
import { loadSteps } from "./engine/steps.ts";
import { knight } from "./knight/problem.ts";
import { queens } from "./queens/problem.ts";

document.getElementById("not-started")?.remove();
registerProblems([knight, queens]);
onFrame((now) => {
  advance(now);
  applySettings();
  render(shell(), document.body);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

loadSteps().then(
  () => {
    addEventListener("hashchange", followLink);
    listenToKeys();
    followLink();
  },
  (error: unknown) => refuse(() => text().engineFailed(String(error))),
);
