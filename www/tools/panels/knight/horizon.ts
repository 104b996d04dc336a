// The choice that two panels share: look at the final answer, or follow the current move.

import type { TemplateResult } from "lit-html";
import type { KnightRun } from "../../../player/knight/problem.ts";
import { bilingual } from "../../../player/settings.ts";
import { remembered } from "../../../player/state.ts";
import { segments } from "../../../player/ui/controls.ts";

const text = bilingual(
  { label: "Moves", all: "After all k moves", current: "At this move" },
  { label: "跳跃次数", all: "跳完 k 次", current: "当前这一跳" },
);

export const follows = remembered(false);

export function horizon(run: KnightRun, step: number): number {
  return follows.value ? run.scene(step).facts.move : run.given.k;
}

export function horizonPicker(): TemplateResult {
  const choices = [
    { value: false, label: text().all },
    { value: true, label: text().current },
  ];
  return segments(text().label, choices, follows.value, follows.set);
}
