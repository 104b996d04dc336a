// The search tree: the current path with its siblings, or on a small board the whole of it.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { limits, type TreeNode } from "../../../engine/steps.ts";
import { seek } from "../../../player/actions/playback.ts";
import { brief, count } from "../../../player/numbers.ts";
import { isBlur, isRacing } from "../../../player/pace.ts";
import type { QueensRun } from "../../../player/queens/run.ts";
import { bilingual } from "../../../player/settings.ts";
import { latest } from "../../../player/store.ts";
import { upTo } from "../../../player/ui/board.ts";
import { placed } from "../../../player/ui/figure.ts";
import { type Box, sized } from "../../../player/ui/sized.ts";
import { inView } from "../../kit/in-view.ts";
import { adopt } from "../../kit/styles.ts";
import { treeView } from "../keys.ts";
import type { Panel } from "../panel.ts";
import styles from "./tree.css?inline";

adopt(styles);

const text = bilingual(
  {
    view: "View",
    path: "Path",
    whole: "Whole tree",
    status: { done: "done", current: "call stack", ahead: "to come" },
    key: "nodes in the subtree · solutions ✓",
    row: "row",
    nodes: "nodes",
    node: ({ row, col, size, solutions }: TreeNode) =>
      `Row ${row}, column ${col}: subtree of ${count(size)}, ${count(solutions)} solved`,
  },
  {
    view: "视图",
    path: "当前路径",
    whole: "整棵树",
    status: { done: "已搜完", current: "调用栈", ahead: "待搜索" },
    key: "子树节点数 · 解的个数 ✓",
    row: "行",
    nodes: "节点数",
    node: ({ row, col, size, solutions }) =>
      `第 ${row} 行第 ${col} 列：${count(size)} 个节点，${count(solutions)} 个解`,
  },
);

const [LEFT, TOP] = [26, 18];
/** A node this wide has its two numbers side by side. */
const ONE_LINE_NODE = 58;

const nodesOf = latest((run: QueensRun, step: number, whole: boolean) =>
  whole ? run.engine.wholeTree(step) : run.engine.treeAround(step),
);

interface Layout extends Box {
  /** The width over which nodes spread, and the height of a row. */
  span: number;
  pitch: number;
}

function layOut(n: number, perRow: number[], box: Box, asWhole: boolean): Layout {
  const right = Math.max(44, 12 + 7 * count(Math.max(...perRow)).length);
  const span = Math.max(box.width - LEFT - right, asWhole ? 0 : n * (n > 10 ? 32 : 29));
  const least = asWhole ? 20 : span / n >= ONE_LINE_NODE ? 24 : 31;
  const pitch = Math.min(Math.max((box.height - TOP - 1) / n, least), 44);
  return { span, pitch, width: LEFT + span + right, height: TOP + n * pitch };
}

/** Row numbers on the left, and the nodes in each row on the right, from the root's 1. */
function margins({ width, pitch }: Layout, perRow: number[]): TemplateResult {
  const most = Math.max(...perRow);
  const line = (nodes: number, depth: number): TemplateResult => {
    const y = depth ? TOP + (depth - 0.5) * pitch : TOP / 2 - 1;
    return svg`<text class="axis start" x="0" y=${y}>${depth ? depth - 1 : text().row}</text>
      <rect class="area muted" x=${width - (36 * nodes) / most} y=${y + 7} width=${(36 * nodes) / most} height="3" />
      <text class="axis end per-row" x=${width - 2} y=${y}>${count(nodes)}</text>`;
  };
  return svg`${perRow.map(line)}`;
}

/** They stay at the top while the rows scroll. */
function columnNumbers(n: number, { span }: Layout): TemplateResult {
  const number = (col: number): TemplateResult =>
    svg`<text class="axis" x=${((col + 0.5) * span) / n} y=${TOP / 2 - 1}>${col}</text>`;
  return html`<svg class="columns" viewBox="0 0 ${span} ${TOP}" .style=${`margin-left:${LEFT / 16}em;width:${span / 16}em`}>${upTo(n).map(number)}</svg>`;
}

function pathView(nodes: TreeNode[], n: number, layout: Layout): [edges: unknown, nodes: unknown] {
  const { span, pitch } = layout;
  const [width, height] = [Math.min(span / n - (span / n < ONE_LINE_NODE ? 3 : 10), 84), Math.min(pitch - 7, 26)];
  const edge = ({ row, x, parentX, status }: TreeNode): unknown => {
    const [from, to, y] = [LEFT + parentX * span, LEFT + x * span, TOP + row * pitch];
    return row ? svg`<path class="edge ${status}" d="M${from} ${y - pitch / 2}V${y}H${to}v${pitch / 2}" />` : nothing;
  };
  const racing = isRacing();
  const deepest = nodes.at(-1)?.row;
  const node = (one: TreeNode): TemplateResult => {
    const area = { x: LEFT + one.x * span - width / 2, y: TOP + (one.row + 0.5) * pitch - height / 2, width, height };
    // Nobody can point at or listen to a node that is replaced sixty times a second.
    const words = racing ? "" : text().node(one);
    return html`<button type="button" class="node ${one.status} ${one.row === deepest ? "deepest" : ""}" .style=${placed(area)}
      title=${words} @click=${() => seek(one.step)}>
      <span aria-hidden="true">${brief(one.size)}</span>${one.solutions ? html`<b aria-hidden="true">${brief(one.solutions)}✓</b>` : nothing}
      ${racing ? nothing : html`<span class="spoken">${words}, ${text().status[one.status]}</span>`}
    </button>`;
  };

  const currentLast = nodes.toSorted((a, b) => Number(a.status === "current") - Number(b.status === "current"));
  return [currentLast.map(edge), [nodes.map(node), columnNumbers(n, layout)]];
}

function wholeView(nodes: TreeNode[], n: number, { span, pitch }: Layout): [edges: unknown, nodes: unknown] {
  const leaves = nodes.filter(({ size }) => size === 1).length;
  const radius = Math.min(9, span / leaves / 2 - 0.8, pitch / 2 - 2);
  const yOf = (row: number): number => (row < 0 ? 3 : TOP + (row + 0.5) * pitch);
  const edge = ({ row, x, parentX, status }: TreeNode): TemplateResult =>
    svg`<path class="edge ${status}" d="M${LEFT + parentX * span} ${yOf(row - 1)}L${LEFT + x * span} ${yOf(row)}" />`;
  const node = (one: TreeNode): TemplateResult => {
    const solved = one.row === n - 1;
    return svg`<g class="knot ${one.status} ${solved ? "solved" : ""}" transform="translate(${LEFT + one.x * span} ${yOf(one.row)})" @click=${() => seek(one.step)}>
      <title>${text().node(one)}</title><circle r=${radius} />
      ${radius > 4.2 ? svg`<text font-size=${Math.min(11, radius * 1.6)}>${solved ? "✓" : one.col}</text>` : nothing}
    </g>`;
  };
  return [svg`${nodes.map(edge)}${nodes.map(node)}`, nothing];
}

function view(run: QueensRun, step: number): TemplateResult {
  const [{ n }, perRow, fits] = [run, [...run.engine.nodesPerRow()], run.n <= limits().wholeTree];
  const asWhole = fits && treeView.value === "whole";
  // At high speed the lower rows' siblings are gone before they can be read.
  const legible = ({ row, status }: TreeNode): boolean => asWhole || row === 0 || status === "current" || !isBlur();
  const nodes = nodesOf(run, step, asWhole).filter(legible);
  const draw = (box: Box): TemplateResult => {
    const layout = layOut(n, perRow, box, asWhole);
    const [lines, buttons] = (asWhole ? wholeView : pathView)(nodes, n, layout);
    return html`<div class="tree scrolls" ${inView([".deepest"], isRacing() ? undefined : `${nodes.at(-1)?.row} ${box.height}`)}>
      <svg viewBox="0 0 ${layout.width} ${layout.height}" .style=${placed({ x: 0, y: 0, ...layout })}>${margins(layout, perRow)}${lines}</svg>${buttons}
    </div>`;
  };
  return html`<div class="stack">
    <div class="bar tree-key">
      ${fits ? treeView.picker(text().view, text()) : nothing}
      ${Object.entries(text().status).map(([status, label]) => html`<span class="node ${status}">${label}</span>`)}
      <span class="spread muted">${asWhole ? "" : text().key}</span><span class="muted">${text().nodes}</span>
    </div>
    <div class="fills">${sized(draw)}</div>
  </div>`;
}

export const panel: Panel<QueensRun> = { dense: true, view };
