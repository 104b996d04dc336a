// The words of the search tree.

import type { TreeNode } from "../../../engine/steps.ts";
import { count } from "../../../player/numbers.ts";
import { bilingual } from "../../../player/settings.ts";

export const text = bilingual(
  {
    view: "View",
    path: "Path",
    whole: "Whole tree",
    stack: "Call stack",
    status: { done: "done", current: "call stack", ahead: "to come" },
    keys: { path: "subtree · solutions ✓", whole: "A stub is a refused square." },
    label: "Search tree. Arrow keys move between its nodes, and Enter goes to one.",
    row: "row",
    node: ({ row, col, size, solutions }: TreeNode) =>
      `Row ${row}, column ${col}: subtree of ${count(size)}, ${count(solutions)} solved`,
  },
  {
    view: "视图",
    path: "当前路径",
    whole: "整棵树",
    stack: "调用栈",
    status: { done: "已搜完", current: "调用栈", ahead: "待搜索" },
    keys: { path: "子树节点数 · 解的个数 ✓", whole: "短枝是被排除的格子。" },
    label: "搜索树。用方向键在节点间移动，按回车键跳到该节点。",
    row: "行",
    node: ({ row, col, size, solutions }) =>
      `第 ${row} 行第 ${col} 列：${count(size)} 个节点，${count(solutions)} 个解`,
  },
);
