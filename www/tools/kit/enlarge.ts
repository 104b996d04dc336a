// The button by which the code or the panel takes the other's room.

import type { TemplateResult } from "lit-html";
import { Switch } from "../../player/switch.ts";
import { iconButton } from "../../player/ui/controls.ts";
import { text } from "./words.ts";

export const enlarged = new Switch("large", ["none", "code", "panels"]);

export function enlargeButton(card: "code" | "panels"): TemplateResult {
  const action = enlarged.value === card ? "restore" : "enlarge";
  const toggle = (): void => enlarged.set(action === "restore" ? "none" : card);
  return iconButton(action, `${text()[action]}: ${text()[card]}`, toggle, "enlarge");
}
