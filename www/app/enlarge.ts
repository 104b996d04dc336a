// The button by which the code or the panel takes the other's room.

import type { TemplateResult } from "lit-html";
import { iconButton } from "../ui/controls.ts";
import { redraw, state } from "./state.ts";
import { text } from "./text.ts";

export function enlargeButton(card: NonNullable<typeof state.enlarged>): TemplateResult {
  const action = state.enlarged === card ? "restore" : "enlarge";
  const toggle = (): void => {
    state.enlarged = state.enlarged === card ? undefined : card;
    redraw();
  };
  return iconButton(action, `${text()[action]}: ${text()[card]}`, toggle, "enlarge");
}
