// One sentence for each step of the search: what happened, and why.

import { html, type TemplateResult } from "lit-html";
import type { Counts } from "../../engine/steps.ts";
import { count, plural } from "../numbers.ts";
import { bilingual } from "../settings.ts";

type Part = string | TemplateResult;

/** What each testing method keeps about one square, as its listing would name it. */
export interface Marks {
  at: string;
  entry: string;
  keys: Part[];
  flags: Part[];
}

const and = ([a, b, c]: Part[]): TemplateResult => html`${a}, ${b} and ${c}`;
const andZh = ([a, b, c]: Part[]): TemplateResult => html`${a}、${b}、${c}`;

export const text = bilingual(
  {
    start: (n: number) =>
      html`The ${n}×${n} board is empty. We place <b>one queen per row</b>, top to bottom, trying the columns from left to right.`,
    safe: (at: string, why: Part) => html`<b class="safe">${at} is safe</b>: ${why}.`,
    firstRow: "no queen is on the board yet",
    whySafe: {
      scan: (_: Marks, above: number): Part =>
        `after ${plural(above, "comparison")}, no queen above shares its column or a diagonal`,
      sets: ({ keys }: Marks): Part => html`${and(keys)} are all missing from their sets`,
      arrays: ({ flags }: Marks): Part => html`${and(flags)} are all false`,
    },
    attacked: (at: string, by: string, line: Part, why: Part, others: number) =>
      html`<b class="bad">${at} is attacked</b> by the queen at ${by} along the ${line}: ${why}.${others ? ` ${others === 1 ? "Another queen attacks" : "Two others attack"} it too.` : ""}`,
    bothHave: (sum: string) => `both have ${sum}`,
    sameDistance: (rows: number) => `they are ${plural(rows, "row")} and ${plural(rows, "column")} apart`,
    inSet: (sum: string) => `${sum} is already in the set`,
    flagSet: (sum: string, flag: string) => `${sum}, and ${flag} is true`,
    mask: (row: number, ruledOut: number, free: number[]) =>
      html`Row ${row}: one OR of the three masks rules out ${plural(ruledOut, "square")}. ${
        free.length
          ? html`<b class="safe">${free.length === 1 ? "Column" : "Columns"} ${free.join(", ")}</b> ${free.length === 1 ? "is" : "are"} free.`
          : html`<b class="bad">Nothing is free</b>, so this is a dead end.`
      }`,
    place: {
      scan: ({ at, entry }: Marks) => html`<b>A queen goes on ${at}</b>. The list records only her column: ${entry}.`,
      sets: ({ at, keys }: Marks) => html`<b>A queen goes on ${at}</b>, and ${and(keys)} join their sets.`,
      arrays: ({ at, flags }: Marks) => html`<b>A queen goes on ${at}</b>, and ${and(flags)} become true.`,
      bitmask: ({ at }: Marks) =>
        html`<code>x & -x</code> takes the lowest free bit, so <b>a queen goes on ${at}</b>. Her bit joins all three masks.`,
    },
    remove: (at: string, tail: Part) =>
      html`Nothing is left to try with a queen on ${at}, so <b>she is taken back</b>. ${tail}`,
    undo: {
      scan: (_: Marks): Part => "Her column leaves the list.",
      sets: ({ keys }: Marks): Part => html`${and(keys)} leave their sets.`,
      arrays: ({ flags }: Marks): Part => html`${and(flags)} become false.`,
      bitmask: (_: Marks): Part => html`<code>x & (x-1)</code> clears her bit; the masks need no undoing.`,
    },
    solution: (number: string, total: string, columns: string) =>
      html`Every row has a queen: <b class="safe">solution ${number} of ${total}</b>, with columns ${columns}.`,
    done: (n: number, { solutions, placements }: Counts) =>
      solutions
        ? html`The search is over. ${n}×${n} has <b class="safe">${plural(solutions, "solution")}</b>, found with ${plural(placements, "placement")}.`
        : html`The search is over, and every try hit a dead end: for n = ${n} <b class="bad">there is no solution</b>.`,
  },
  {
    start: (n) => html`${n}×${n} 的棋盘还是空的。我们从上到下<b>每行放一个皇后</b>，每行从左到右逐列尝试。`,
    safe: (at, why) => html`<b class="safe">${at} 安全</b>：${why}。`,
    firstRow: "棋盘上还没有皇后",
    whySafe: {
      scan: (_, above) => `与上方 ${above} 个皇后逐一比较，既不同列，也不在同一条斜线上`,
      sets: ({ keys }) => html`${andZh(keys)} 都不在各自的集合里`,
      arrays: ({ flags }) => html`${andZh(flags)} 都是 false`,
    },
    attacked: (at, by, line, why, others) =>
      html`<b class="bad">${at} 受到攻击</b>，它和 ${by} 的皇后在同一${line}上：${why}。${others ? `另有 ${others} 个皇后也能攻击到它。` : ""}`,
    bothHave: (sum) => `两者都有 ${sum}`,
    sameDistance: (rows) => `行差和列差都是 ${rows}`,
    inSet: (sum) => `${sum} 已在集合中`,
    flagSet: (sum, flag) => `${sum}，而 ${flag} 为 true`,
    mask: (row, ruledOut, free) =>
      html`第 ${row} 行：三个掩码按位或，一次排除 ${ruledOut} 个格子。${
        free.length
          ? html`<b class="safe">第 ${free.join("、")} 列</b>可以放。`
          : html`<b class="bad">没有空位</b>，此路不通。`
      }`,
    place: {
      scan: ({ at, entry }) => html`<b>在 ${at} 放下皇后</b>。列表只需记下它所在的列：${entry}。`,
      sets: ({ at, keys }) => html`<b>在 ${at} 放下皇后</b>，把 ${andZh(keys)} 加入各自的集合。`,
      arrays: ({ at, flags }) => html`<b>在 ${at} 放下皇后</b>，把 ${andZh(flags)} 置为 true。`,
      bitmask: ({ at }) =>
        html`<code>x & -x</code> 取出最低位的 1，于是<b>在 ${at} 放下皇后</b>，并把这一位并入三个掩码。`,
    },
    remove: (at, tail) => html`在 ${at} 放皇后之后的各种情况都试完了，<b>撤回这个皇后</b>。${tail}`,
    undo: {
      scan: () => "从列表中删去它所在的列。",
      sets: ({ keys }) => html`从集合中删去 ${andZh(keys)}。`,
      arrays: ({ flags }) => html`${andZh(flags)} 恢复为 false。`,
      bitmask: () => html`<code>x & (x-1)</code> 清掉这一位；掩码按值传递，无需还原。`,
    },
    solution: (number, total, columns) =>
      html`每一行都有皇后了：<b class="safe">第 ${number} 个解</b>（共 ${total} 个），各行的列号为 ${columns}。`,
    done: (n, { solutions, placements }) =>
      solutions
        ? html`搜索结束。${n}×${n} 棋盘共有 <b class="safe">${count(solutions)} 个解</b>，一共放置了 ${count(placements)} 次皇后。`
        : html`搜索结束，每条路都走不通：n = ${n} 时<b class="bad">无解</b>。`,
  },
);
