// Each problem's panels, in the order of their tabs. A name is a value of the link's `panel`, and so must be kept.

import { state } from "../../player/state.ts";
import { Lazy } from "../kit/lazy.ts";
import type { Panel } from "./panel.ts";

/** A module exports `panel`, and `prepare` if something else must load first. */
function lazily(load: () => Promise<{ panel: Panel; prepare?(): Promise<unknown> }>): Lazy<Panel> {
  return new Lazy(async () => {
    const { panel, prepare } = await load();
    await prepare?.();
    return panel;
  });
}

const PANELS = {
  knight: {
    about: lazily(() => import("./knight/about.ts")),
    sources: lazily(() => import("./knight/sources.ts")),
    chart: lazily(() => import("./knight/chart.ts")),
    exact: lazily(() => import("./knight/exact.ts")),
    cost: lazily(() => import("./knight/cost.ts")),
    starts: lazily(() => import("./knight/starts.ts")),
    release: lazily(() => import("./knight/release.ts")),
    predict: lazily(() => import("./knight/predict.ts")),
  },
  queens: {
    about: lazily(() => import("./queens/about.ts")),
    tree: lazily(() => import("./queens/tree.ts")),
    solutions: lazily(() => import("./queens/solutions.ts")),
    compare: lazily(() => import("./queens/compare.ts")),
    count: lazily(() => import("./queens/count.ts")),
    place: lazily(() => import("./queens/place.ts")),
    predict: lazily(() => import("./queens/predict.ts")),
  },
};

export type PanelName = keyof typeof PANELS.knight | keyof typeof PANELS.queens;

export function panelsHere(): Partial<Record<PanelName, Lazy<Panel>>> {
  return PANELS[state.page?.route as keyof typeof PANELS] ?? {};
}

/** A link may name a panel that this problem lacks. It gets the first. */
export function chosenName(): PanelName {
  return (Object.keys(panelsHere()).find((name) => name === state.keys.panel) ?? "about") as PanelName;
}
