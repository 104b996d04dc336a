// Choosing a panel, and who has the board.

import { setKeys } from "../../player/actions/choices.ts";
import { pause } from "../../player/actions/playback.ts";
import { enlarged } from "../kit/enlarge.ts";
import { retryDownloads } from "../kit/lazy.ts";
import { holder } from "./keys.ts";
import { chosenName, type PanelName } from "./list.ts";

export function showPanel(panel: PanelName): void {
  setKeys({ panel });
  holder.set("panel");
  if (enlarged.value === "code") enlarged.set("none");
  // Queens cannot be placed on a board that is playing.
  if (panel === "place") pause();
  retryDownloads();
}

/** Stepping hands the board from the visitor's own queens to the run, and from the run to the next question. */
export function passBoardOn(): void {
  holder.set(chosenName() === "place" ? "run" : "panel");
}
