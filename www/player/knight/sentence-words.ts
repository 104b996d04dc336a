// One sentence for each step of the knight: what happened, and why.

import { html } from "lit-html";
import { count, plural } from "../numbers.ts";
import { bilingual } from "../settings.ts";

export const text = bilingual(
  {
    start: (at: string, k: number) =>
      html`The knight starts on <b>${at}</b> with probability 1. ${k ? `It will make ${k === 1 ? "one random move" : `${count(k)} random moves`}.` : "It makes no move, so the answer is 1."}`,
    move: (move: number, senders: number, fell: string, stays: string) =>
      html`Move ${move}: ${senders === 1 ? "the one occupied square" : `each of ${count(senders)} squares`} sends an eighth along each jump. ${
        fell === "0" ? "Nothing falls off" : html`<b class="bad">${fell} falls off</b>`
      }, and <b class="flow">${stays} stays</b>.`,
    empty: (move: number) =>
      html`Move ${move}: the knight has certainly fallen off already, so <b>nothing is left to move</b>.`,
    square: (move: number, at: string, held: string, eighth: string, exits: number) =>
      html`Move ${move}: <b class="flow">${at}</b> holds ${held} and sends an eighth, ${eighth}, along each jump. ${
        exits ? html`<b class="bad">${exits} of 8 ${exits === 1 ? "falls" : "fall"} off.</b>` : "All 8 land."
      }`,
    walk: (move: number, at: string, joined: number) =>
      html`Move ${move}: a walk on <b class="flow">${at}</b> leaves the queue, and ${joined ? `${plural(joined, "longer one joins", "longer ones join")} it` : "all 8 of its jumps fall off"}.`,
    crowd: (walks: string, at: string) => html` <b>${walks} entries</b> crowd ${at}, where the DP keeps one number.`,
    stopped: (length: string, move: number, size: string, k: number) =>
      html`<b class="bad">BFS stops in move ${move}</b>, with ${length} walks in the queue. By move ${count(k)} it would hold <b>${size}</b>. The answer shown is the DP's.`,
    answer: (answer: string) => html` So the answer is <b>${answer}</b>.`,
    calls: {
      start: (name: string, at: string, k: number) =>
        html`<code>${name}</code> asks for the chance to <b>survive from here</b>: from ${at}, with ${plural(k, "move")} left. Every call asks that about some square.`,
      call: (name: string, left: number, memo: boolean) =>
        html`<code>${name}</code> has ${plural(left, "move")} left${memo ? " and is not in the memo" : ""}, so <b>it asks its eight jumps</b>.`,
      again: (name: string, earlier: number) =>
        html`<code>${name}</code> has been <b class="bad">worked out ${earlier === 1 ? "once" : `${count(earlier)} times`} already</b>. Nothing kept the result, so it asks its eight jumps again.`,
      off: (name: string) => html`<code>${name}</code> is <b class="bad">off the board</b>, so it returns 0.`,
      base: (name: string) =>
        html`<code>${name}</code> is on the board with no move left: <b class="safe">it has survived</b>, and returns 1.`,
      hit: (name: string, value: string) =>
        html`<code>${name}</code> is <b class="safe">already in the memo</b>, so it returns ${value} and tries no jump.`,
      return: (name: string, value: string, sum: string) =>
        html`The eight jumps of <code>${name}</code> add up to ${sum}. An eighth of that, <b class="flow">${value}</b>, is its chance to survive from here.`,
      kept: (memo: boolean): string => (memo ? " The memo keeps it." : ""),
      answer: " That is the answer.",
    },
  },
  {
    start: (at, k) =>
      html`骑士从 <b>${at}</b> 出发，此时概率为 1。${k ? `它将随机跳 ${count(k)} 次。` : "一次也不跳，所以答案是 1。"}`,
    move: (move, senders, fell, stays) =>
      html`第 ${move} 跳：${count(senders)} 个有概率的格子沿八个方向各送出八分之一。${
        fell === "0" ? "没有概率落到棋盘外" : html`<b class="bad">${fell} 落到棋盘外</b>`
      }，<b class="flow">${stays} 留在棋盘上</b>。`,
    empty: (move) => html`第 ${move} 跳：骑士此时必然已经出界，<b>没有概率可以转移了</b>。`,
    square: (move, at, held, eighth, exits) =>
      html`第 ${move} 跳：<b class="flow">${at}</b> 的概率是 ${held}，沿每个方向送出八分之一，即 ${eighth}。${
        exits ? html`<b class="bad">有 ${exits} 份落到棋盘外。</b>` : "8 份都落在棋盘内。"
      }`,
    walk: (move, at, joined) =>
      html`第 ${move} 跳：停在 <b class="flow">${at}</b> 的一条路径出队，${joined ? `延伸出的 ${joined} 条新路径入队` : "8 种跳法全部出界"}。`,
    crowd: (walks, at) => html`队列里有 <b>${walks} 项</b>挤在 ${at}，而动态规划只需记一个数。`,
    stopped: (length, move, size, k) =>
      html`<b class="bad">BFS 在第 ${move} 跳停下</b>，队列里已有 ${length} 条路径；跳完 ${count(k)} 次会达到 <b>${size}</b> 条。这里的答案来自动态规划。`,
    answer: (answer) => html`所以答案是 <b>${answer}</b>。`,
    calls: {
      start: (name, at, k) =>
        html`<code>${name}</code> 求的是<b>从这里出发的存活概率</b>：从 ${at} 出发，还要跳 ${k} 次。每次调用都在对某个格子问同样的问题。`,
      call: (name, left, memo) =>
        html`<code>${name}</code> 还要跳 ${left} 次${memo ? "，备忘录里也没有它" : ""}，于是<b>依次询问八个落点</b>。`,
      again: (name, earlier) =>
        html`<code>${name}</code> <b class="bad">已经算过 ${count(earlier)} 次</b>，可结果没有保存，只好把八个落点再问一遍。`,
      off: (name) => html`<code>${name}</code> <b class="bad">已经出界</b>，返回 0。`,
      base: (name) => html`<code>${name}</code> 在棋盘内，而且不用再跳：<b class="safe">存活</b>，返回 1。`,
      hit: (name, value) => html`<code>${name}</code> <b class="safe">已在备忘录里</b>，直接返回 ${value}，不必再跳。`,
      return: (name, value, sum) =>
        html`<code>${name}</code> 各落点的返回值之和是 ${sum}，取八分之一得 <b class="flow">${value}</b>，这就是从这里出发的存活概率。`,
      kept: (memo) => (memo ? "把它记入备忘录。" : ""),
      answer: "这就是答案。",
    },
  },
);
