// Choosing a panel, and who has the board.

import { setKeys } from "../../player/actions/choices.ts";
import { pause } from "../../player/actions/playback.ts";
import { discard } from "../../player/actions/typing.ts";
import { enlarged } from "../kit/enlarge.ts";
import { retryDownloads } from "../kit/lazy.ts";
import { holder } from "./keys.ts";
import { chosenName, type PanelName } from "./list.ts";

export function showPanel(panel: PanelName): void {
  setKeys({ panel });
  // A field that leaves the page takes its refusal with it.
  for (const name of ["seed", "size", "solution"]) discard(name);
  holder.set("panel");
  if (enlarged.value === "code") enlarged.set("none");
  // Queens cannot be placed on a board that is playing.
  if (panel === "place") pause();
  retryDownloads();
}

/** After a step, every panel follows the run again. The visitor's own queens give it the board, and a question takes it. */
export function followRun(): void {
  setKeys({ played: undefined, from: undefined });
  holder.set(chosenName() === "place" ? "run" : "panel");
}
