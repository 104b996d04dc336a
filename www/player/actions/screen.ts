// Presenting: the board and the sentence alone, on the whole screen.

import { redraw, state } from "../state.ts";

export function setPresenting(presenting: boolean): void {
  state.presenting = presenting;
  // Where full screen is missing or refused, as on an iPhone, the layout alone still changes.
  if (presenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
  redraw();
}

export function listenToFullscreen(): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) setPresenting(false);
  });
}
