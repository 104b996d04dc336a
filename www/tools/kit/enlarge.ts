// The button by which the code or the panel takes the other's room.

import type { TemplateResult } from "lit-html";
import { redraw, state } from "../../player/state.ts";
import { iconButton } from "../../player/ui/controls.ts";
import { text } from "../../player/words.ts";

export function enlargeButton(card: NonNullable<typeof state.enlarged>): TemplateResult {
  const action = state.enlarged === card ? "restore" : "enlarge";
  const toggle = (): void => {
    state.enlarged = state.enlarged === card ? undefined : card;
    redraw();
  };
  return iconButton(action, `${text()[action]}: ${text()[card]}`, toggle, "enlarge");
}
