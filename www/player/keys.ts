// The keyboard. A key is left alone wherever the focused control has its own use for it.

import { seek, setSpeed, speed, togglePlay } from "./actions/playback.ts";
import { setPresenting } from "./actions/screen.ts";
import { isEmbedded, state } from "./state.ts";
import { isDialogOpen, showDialog } from "./views/dialog.ts";

const forward = (): void => seek(state.step + 1);
const back = (): void => seek(state.step - 1);

export function showKeys(): void {
  showDialog(async () => (await import("../tools/keys/dialog.ts")).keyList);
}

const ACTIONS: Record<string, () => void> = {
  " ": togglePlay,
  ArrowRight: forward,
  PageDown: forward,
  ArrowLeft: back,
  PageUp: back,
  // Some clickers send these two.
  ArrowUp: () => (state.presenting ? back() : setSpeed(speed() * 2)),
  ArrowDown: () => (state.presenting ? forward() : setSpeed(speed() / 2)),
  F: () => setPresenting(!state.presenting),
  Escape: () => setPresenting(false),
  Home: () => seek(0),
  End: () => seek(state.run?.lastStep),
  "?": showKeys,
};

function belongsTo(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea") || (isEmbedded() && target === document.body)) return true;
  // A clicker must work wherever the focus was left.
  if (key.startsWith("Page")) return false;
  if (target.matches("input:not([type=range]), select")) return true;
  if (target.matches(".speed input")) return /^(Arrow|Home|End)/.test(key);
  if (key === " ") return target.matches("button, summary");
  return /^Arrow(Up|Down)/.test(key) && target.closest(".scrolls") !== null;
}

function onKey(event: KeyboardEvent): void {
  const typed = event.key.normalize("NFKC");
  const key = typed.length === 1 ? typed.toUpperCase() : typed;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isDialogOpen() || belongsTo(event.target, key)) return;
  const jump = state.run?.jumps(state.step).find((jump) => jump.key === key)?.target;
  const action = jump ? () => seek(jump()) : ACTIONS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

export function listenToKeys(): void {
  addEventListener("keydown", onKey);
  // A button pressed with the pointer gives up the focus, so that Space still plays.
  addEventListener("click", (event) => {
    const focused = document.activeElement;
    if (event.detail > 0 && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  });
}
