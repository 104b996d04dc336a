// Starts the page: loads the engine, opens the link, and listens.

import { render } from "lit-html";
import { handFocusBack } from "./app/embed.ts";
import { listenToKeys } from "./app/keys.ts";
import { followLink, registerProblems } from "./app/open.ts";
import { currentPanel } from "./app/panels.ts";
import { advance } from "./app/player.ts";
import { listenToFullscreen } from "./app/present.ts";
import { applySettings } from "./app/settings.ts";
import { shell } from "./app/shell.ts";
import { onFrame, redraw, refuse, state } from "./app/state.ts";
import { text } from "./app/text.ts";
import { loadSteps } from "./engine/steps.ts";
import { knight } from "./knight/problem.ts";
import { listenToPastes } from "./paste/listen.ts";
import { queens } from "./queens/problem.ts";

document.getElementById("not-started")?.remove();
registerProblems([knight, queens]);
onFrame((now) => {
  advance(now, () => state.run && currentPanel(state.run)?.stopAfter?.(state.step));
  applySettings();
  render(shell(), document.body);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

loadSteps().then(
  () => {
    addEventListener("hashchange", followLink);
    listenToKeys();
    listenToPastes();
    listenToFullscreen();
    handFocusBack();
    followLink();
  },
  (error: unknown) => refuse(() => text().engineFailed(String(error))),
);
