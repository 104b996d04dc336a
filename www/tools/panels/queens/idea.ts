// The problem, for someone who has never met it.

import { html } from "lit-html";
import { lineName } from "../../../player/queens/lines.ts";
import { bilingual } from "../../../player/settings.ts";
import type { Panel } from "../panel.ts";

const text = bilingual(
  () => html`
    <p>Put n queens on an n×n board so that no two attack each other (LeetCode 51 lists the boards, and 52 counts them).
      <b>Backtracking</b> fills one row at a time, and takes the last queen back when a row has no safe square.</p>
    <p>A queen attacks along her ${lineName("column", "column")} (same <code>col</code>),
      her ${lineName("rising", "rising diagonal")} (same <code>row + col</code>) and
      her ${lineName("falling", "falling diagonal")} (same <code>row − col</code>). The four methods walk the same search, and
      differ only in how they remember those lines.</p>
    <details>
      <summary>If your tutorial looks different</summary>
      <ul>
        <li>Many call the diagonals <code>pie</code> (╱) and <code>na</code> (╲), and shift <code>pie</code> left. Here bit 0 is column 0,
          so ╱ shifts right. The answers are the same; only the two names swap.</li>
        <li>Some index an array with <code>col − row</code>, which can be negative. Only Python allows that; elsewhere add n − 1.</li>
        <li>Some leave out the <code>return</code> after a solution. That is harmless, but at n = 8 it makes 16,456 tests and not 15,720.</li>
      </ul>
    </details>`,
  () => html`
    <p>在 n×n 的棋盘上放 n 个皇后，使它们互不攻击（力扣 51 题求所有摆法，52 题求摆法的数量）。<b>回溯法</b>逐行放置；某一行没有安全的格子时，就撤回上一个皇后，换一列再试。</p>
    <p>皇后沿三条线攻击下方的格子：${lineName("column", "竖")}（<code>col</code> 相同）、${lineName("rising", "撇")}（<code>row + col</code>
      相同）和${lineName("falling", "捺")}（<code>row − col</code> 相同）。四种方法的搜索过程完全一样，区别只在于如何记住这些线。</p>
    <details>
      <summary>和你看过的题解不一样？</summary>
      <ul>
        <li>很多题解把 <code>pie</code>（撇）左移。这里第 0 位对应第 0 列，所以撇要右移。答案相同，只是两个名字互换了。</li>
        <li>有的题解直接用 <code>col − row</code> 作数组下标，而它可能是负数。只有 Python 允许这样写，其他语言要加上 n − 1。</li>
        <li>有的题解找到解之后不写 <code>return</code>。结果不受影响，但 n = 8 时要检查 16,456 个格子，而不是 15,720 个。</li>
      </ul>
    </details>`,
);

export const panel: Panel = { view: () => html`<div class="prose">${text()()}</div>` };
