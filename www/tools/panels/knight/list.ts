// The knight page's panels, in the order of their tabs.

import type { KnightRun } from "../../../player/knight/problem.ts";
import { text } from "../../../player/knight/words.ts";
import { type PanelEntry, type PanelModules, panelEntries } from "../../../player/problem.ts";

type Id = keyof ReturnType<typeof text>["panels"];

const MODULES: PanelModules<Id, KnightRun> = {
  about: () => import("./about.ts"),
  sources: () => import("./sources.ts"),
  chart: () => import("./chart.ts"),
  exact: () => import("./exact.ts"),
  cost: () => import("./cost.ts"),
  starts: () => import("./starts.ts"),
  release: () => import("./release.ts"),
  predict: () => import("./predict.ts"),
};

export function panelsOf(run: KnightRun): PanelEntry[] {
  return panelEntries(run, MODULES, () => text().panels);
}
