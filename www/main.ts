// Starts the page: loads the engine, opens the link, and listens.

import { render } from "lit-html";
import { loadSteps } from "./engine/steps.ts";
import { followLink, registerProblems } from "./player/actions/open.ts";
import { advance } from "./player/actions/playback.ts";
import { listenToFullscreen } from "./player/actions/screen.ts";
import { handFocusBack } from "./player/embed.ts";
import { listenToKeys } from "./player/keys.ts";
import { knight } from "./player/knight/problem.ts";
import { queens } from "./player/queens/problem.ts";
import { applySettings } from "./player/settings.ts";
import { onFrame, redraw, refuse, state } from "./player/state.ts";
import { shell } from "./player/views/shell.ts";
import { text } from "./player/words.ts";
import { currentPanel } from "./tools/panels/card.ts";
import { listenToPastes } from "./tools/paste/listen.ts";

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
