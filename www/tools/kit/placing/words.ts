// The words for queens that are placed by hand.

import { html } from "lit-html";
import { count, plural } from "../../../player/numbers.ts";
import { bilingual } from "../../../player/settings.ts";

const fit = (solutions: number): string =>
  solutions === 1 ? "1 solution still fits" : `${count(solutions)} solutions still fit`;

export const text = bilingual(
  {
    tooLarge: (most: number) => `Queens can be placed by hand on boards up to n = ${most}.`,
    help: "Board. Arrow keys move, and Enter puts a queen down or takes her away.",
    how: "Click a square to put a queen down, and again to take her away. Crosses mark attacked squares.",
    squares: { queen: "queen", attacked: "attacked", free: "free" },
    label: (queens: string) => `Your queens: ${queens || "none"}`,
    fits: (placed: number, solutions: number) =>
      placed
        ? html`With ${placed} on the board, <b class="safe">${fit(solutions)}</b>.`
        : html`The empty board has <b class="safe">${plural(solutions, "solution")}</b>.`,
    stuck: html`No queen attacks another, but <b class="bad">no solution fits</b>.`,
    unsolvable: (n: number) => html`Wherever the queens go, <b class="bad">the ${n}×${n} board has no solution</b>.`,
    stats: { fitting: "solutions that fit", placed: "queens on the board" },
    clash: (words: unknown) => html`<b class="bad">No solution fits.</b> ${words}`,
    solved: (number: string) =>
      html`<b class="safe">Solved!</b> This is solution ${number} in the order of the search.`,
    back: "Back to my queens",
    hint: "Hint",
    undo: "Undo",
    clear: "Clear",
    show: "Show me in the search",
    put: (at: string, leaves: number) => `Put a queen on ${at}: then ${fit(leaves)}.`,
    take: (at: string, leaves: number) =>
      `Take away the queen on ${at}${leaves ? `: then ${fit(leaves)}` : ", and then another"}.`,
    fitting: "Solutions that fit:",
  },
  {
    tooLarge: (most) => `n 不超过 ${most} 时才能手动摆放。`,
    help: "棋盘。用方向键移动，按回车键放下或拿走皇后。",
    how: "点击格子放下皇后，再点一次拿走。画叉的格子正受到攻击。",
    squares: { queen: "皇后", attacked: "受攻击", free: "可放" },
    label: (queens) => `你放的皇后：${queens || "无"}`,
    fits: (placed, solutions) =>
      html`${placed ? `已放 ${placed} 个皇后` : "棋盘还是空的"}，<b class="safe">还能摆出 ${count(solutions)} 个解</b>。`,
    stuck: html`皇后之间互不攻击，但<b class="bad">摆不出任何解</b>。`,
    unsolvable: (n) => html`无论怎么摆，<b class="bad">${n}×${n} 的棋盘都无解</b>。`,
    stats: { fitting: "仍可行的解", placed: "棋盘上的皇后" },
    clash: (words) => html`<b class="bad">这样摆不出解。</b>${words}`,
    solved: (number) => html`<b class="safe">成功！</b>按搜索顺序，这是第 ${number} 个解。`,
    back: "回到我摆的局面",
    hint: "提示",
    undo: "撤销",
    clear: "清空",
    show: "在搜索中查看",
    put: (at, leaves) => `在 ${at} 放一个皇后，之后还有 ${count(leaves)} 个解。`,
    take: (at, leaves) => `拿走 ${at} 的皇后，${leaves ? `之后会有 ${count(leaves)} 个解` : "之后还得再拿走别的"}。`,
    fitting: "可行的解：",
  },
);
