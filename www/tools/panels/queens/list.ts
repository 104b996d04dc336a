// The queens page's panels, in the order of their tabs.

import { type PanelEntry, type PanelModules, panelEntries } from "../../../player/problem.ts";
import type { QueensRun } from "../../../player/queens/problem.ts";
import { text } from "../../../player/queens/words.ts";

type Id = keyof ReturnType<typeof text>["panels"];

const MODULES: PanelModules<Id, QueensRun> = {
  about: () => import("./about.ts"),
  tree: () => import("./tree.ts"),
  solutions: () => import("./solutions.ts"),
  compare: () => import("./compare.ts"),
  count: () => import("./count.ts"),
  place: () => import("./place.ts"),
  predict: () => import("./predict.ts"),
};

export function panelsOf(run: QueensRun): PanelEntry[] {
  return panelEntries(run, MODULES, () => text().panels);
}
