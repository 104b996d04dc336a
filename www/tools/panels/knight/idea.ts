// The problem, for someone who has never met it.

import { html } from "lit-html";
import { bilingual } from "../../../player/settings.ts";
import type { Panel } from "../panel.ts";

const text = bilingual(
  html`
    <p>A knight makes k moves on an n×n board. Each time it picks one of its eight jumps at random, even one that leaves the board,
      and then it is gone. What is the chance that it is still there at the end? (LeetCode 688)</p>
    <p><b>Dynamic programming</b> keeps one number per square: the chance of standing there. In each move, every square sends an
      eighth along each jump. <b>BFS</b> follows every walk on its own, and its queue soon outgrows any memory.</p>
    <p><b>Why is half of the board empty?</b> Every jump changes colour, so after any number of moves the knight can be on one colour only.</p>
    <p>Click a square, or drag the knight, to change the start.</p>`,
  html`
    <p>骑士（马）在 n×n 的棋盘上跳 k 次。每次都从八种跳法中等概率选一种，哪怕会跳出棋盘；一旦跳出就不再回来。跳完之后它仍在棋盘上的概率是多少？（力扣 688 题）</p>
    <p><b>动态规划</b>给每个格子只记一个数：骑士此刻在这里的概率。每跳一次，各格沿八个方向各送出八分之一。<b>BFS</b> 则单独跟踪每一条路径，队列很快就会撑爆内存。</p>
    <p><b>为什么总有一半格子是空的？</b>骑士每跳一次，脚下格子的颜色必定改变，所以任何时刻它都只可能在同一种颜色的格子上。</p>
    <p>点击格子或拖动骑士，可以更换起点。</p>`,
);

export const panel: Panel = { view: () => html`<div class="prose">${text()}</div>` };
