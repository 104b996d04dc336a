// The panels' card: their tabs, and the one that is open.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { isBlur } from "../../player/pace.ts";
import type { Run } from "../../player/problem.ts";
import { bilingual } from "../../player/settings.ts";
import { state } from "../../player/state.ts";
import { tabs } from "../../player/ui/controls.ts";
import { enlargeButton } from "../kit/enlarge.ts";
import { text as names } from "../kit/words.ts";
import { showPanel } from "./actions.ts";
import { chosenName, type PanelName, panelsHere } from "./list.ts";

const titles = bilingual<Record<PanelName, string>>(
  {
    about: "Problem",
    sources: "Sources",
    chart: "Survival",
    exact: "Exact",
    cost: "DP vs BFS",
    starts: "Best start",
    release: "Release",
    tree: "Search tree",
    solutions: "Solutions",
    compare: "Compare",
    count: "Count",
    place: "Place queens",
    predict: "Predict",
  },
  {
    about: "题目",
    sources: "概率来源",
    chart: "存活曲线",
    exact: "精确值",
    cost: "DP 与 BFS",
    starts: "最佳起点",
    release: "随机模拟",
    tree: "搜索树",
    solutions: "所有解",
    compare: "方法对比",
    count: "计数",
    place: "自己摆",
    predict: "预测",
  },
);

const DENSE_REDRAW_MS = 500;

export function panelCard(run: Run): TemplateResult {
  const name = chosenName();
  const panel = panelsHere()[name];
  const choices = (Object.keys(panelsHere()) as PanelName[]).map((value) => ({ value, label: titles()[value] }));
  const moment = panel?.value?.dense && isBlur() ? Math.floor(performance.now() / DENSE_REDRAW_MS) : {};
  return html`<div class="card-head">${tabs(names().panels, choices, name, showPanel)}${enlargeButton("panels")}</div>
    ${keyed(
      name,
      html`<div class="panel scrolls" data-panel=${panel?.value ? name : nothing} role="group" aria-label=${titles()[name]} tabindex="0">
        ${guard([run, state.keys, moment], () => panel?.view(({ view }) => view(run, state.step)))}
      </div>`,
    )}`;
}
