// The verdict on someone's boards or count: each fault drawn, and the bug that would explain it.

import { html, nothing, type TemplateResult } from "lit-html";
import { limits } from "../../engine/steps.ts";
import type { Fault, QueensBug, Square, Verdict } from "../../engine/tools.ts";
import { count, plural } from "../../player/numbers.ts";
import { fromColumns } from "../../player/queens/board.ts";
import { bilingual } from "../../player/settings.ts";
import { button } from "../../player/ui/controls.ts";
import { faultMarks, faultWords } from "../kit/fault.ts";
import { miniBoard } from "../kit/mini-board.ts";
import { bugCard, headline, noBug } from "./cards.ts";
import { goToPractice, goToSolution } from "./go.ts";

const text = bilingual(
  {
    countRight: (claim: string, n: number) => `${claim} is right for n = ${n}.`,
    countWrong: (claim: string, n: number, answer: string) => `${claim} is wrong: the count for n = ${n} is ${answer}.`,
    valid: (number: string, total: string) => `This board is valid. It is solution ${number} of ${total}.`,
    invalid: "This board is not a solution.",
    show: "Show it in the search",
    place: "Go on from these queens",
    allRight: (total: string) => `Correct: exactly the ${plural(total, "solution")}, each once.`,
    tally: (wrong: string, repeated: string, missing: string, total: string) =>
      `${wrong} wrong, ${repeated} repeated, and ${missing} of the ${plural(total, "solution")} missing.`,
    wrong: "Wrong boards",
    board: (number: string) => `Board ${number}`,
    repeats: "Repeats",
    repeat: (board: string, first: string) => `Board ${board} repeats board ${first}.`,
    missing: "Missing solutions",
    solution: (number: string) => `Solution ${number}`,
    andMore: (more: string) => `…and ${more} more.`,
    mistakes: {
      previousRowOnly: [
        "Diagonals are checked against the previous row only",
        "A diagonal reaches every earlier row, so check all the earlier queens.",
      ],
      risingOnly: ["Only one diagonal is checked: the rising one", "Check row − col as well as row + col."],
      fallingOnly: ["Only one diagonal is checked: the falling one", "Check row + col as well as row − col."],
      noDiagonals: ["No diagonal is checked", "This counts permutations. Check row + col and row − col too."],
      absoluteKey: [
        "abs(row − col) is the diagonal's key",
        "Two different diagonals then share a key. Use row − col itself, plus n − 1 to index an array.",
      ],
      neverUnmarked: ["Lines stay marked after backtracking", "Undo all three marks when you take a queen back."],
      stopsAtFirst: [
        "The search stops at the first solution",
        "Record the board and go on, instead of returning all the way up.",
      ],
    },
    smallest: ({ n, gives, right }: QueensBug) =>
      `The smallest input that exposes it is n = ${n}: it gives ${gives}, and the answer is ${right}.`,
    accepts: "The first wrong board that it accepts:",
    loses: "This is the first solution that it loses.",
  },
  {
    countRight: (claim, n) => `${claim} 正确，这正是 n = ${n} 时解的个数。`,
    countWrong: (claim, n, answer) => `${claim} 不正确，n = ${n} 时共有 ${answer} 个解。`,
    valid: (number, total) => `这个棋盘是合法的，它是第 ${number} 个解（共 ${total} 个）。`,
    invalid: "这个棋盘不是一个解。",
    show: "在搜索中查看",
    place: "接着这些皇后继续摆",
    allRight: (total) => `完全正确：恰好是全部 ${total} 个解，没有重复。`,
    tally: (wrong, repeated, missing, total) =>
      `${wrong} 个错误，${repeated} 个重复；全部 ${total} 个解中缺少 ${missing} 个。`,
    wrong: "错误的棋盘",
    board: (number) => `第 ${number} 个棋盘`,
    repeats: "重复",
    repeat: (board, first) => `第 ${board} 个棋盘与第 ${first} 个相同。`,
    missing: "缺少的解",
    solution: (number) => `第 ${number} 个解`,
    andMore: (more) => `……另有 ${more} 个。`,
    mistakes: {
      previousRowOnly: ["只和上一行比较了对角线", "对角线会延伸到之前的每一行，必须和所有已放的皇后比较。"],
      risingOnly: ["只检查了一条对角线（撇）", "除了 row + col，还要检查 row − col。"],
      fallingOnly: ["只检查了一条对角线（捺）", "除了 row − col，还要检查 row + col。"],
      noDiagonals: ["没有检查对角线", "这样数出来的是全排列，还需要检查 row + col 和 row − col。"],
      absoluteKey: [
        "用 abs(row − col) 作对角线的键",
        "两条不同的对角线会共用一个键。请直接用 row − col，作数组下标时再加上 n − 1。",
      ],
      neverUnmarked: ["回溯时没有撤销标记", "撤回皇后时，三处标记都要还原。"],
      stopsAtFirst: ["找到第一个解就停止了", "记录棋盘之后应继续搜索，而不是一路返回。"],
    },
    smallest: ({ n, gives, right }) => `能暴露它的最小输入是 n = ${n}：它得到 ${gives}，正确答案是 ${right}。`,
    accepts: "它接受的第一个错误棋盘：",
    loses: "这是它漏掉的第一个解。",
  },
);

type Of<K> = Extract<Verdict, { kind: K }>;

function drawn(n: number, queens: Square[], fault: Fault | undefined, caption: unknown): TemplateResult {
  return html`<div class="judged">${miniBoard(n, queens, (board) => fault && faultMarks(board, fault))}<p>${caption} ${fault && faultWords(fault)}</p></div>`;
}

function bugs(found: QueensBug[], right: boolean): unknown {
  const evidence = (bug: QueensBug): TemplateResult =>
    html`<p>${text().smallest(bug)}</p>${drawn(bug.n, bug.queens, bug.fault, bug.fault ? text().accepts : text().loses)}`;
  return right || found.length ? found.map((bug) => bugCard(text().mistakes[bug.mistake], evidence(bug))) : noBug();
}

function section(title: string, items: unknown[], total: number): unknown {
  const rest =
    total > items.length ? html`<p class="muted">${text().andMore(count(total - items.length))}</p>` : nothing;
  return total ? html`<h3>${title}</h3><div class="findings">${items}</div>${rest}` : nothing;
}

function oneBoard({ queens, fault, number, total }: Of<"board">, n: number): TemplateResult {
  const onwards = number
    ? button(text().show, () => goToSolution(n, number))
    : n <= limits().listed && button(text().place, () => goToPractice(n, queens));
  return html`${headline(!fault, number ? text().valid(count(number), count(total)) : text().invalid)}
    ${drawn(n, queens, fault, nothing)}<p>${onwards || nothing}</p>`;
}

function manyBoards(verdict: Of<"boards">, n: number): TemplateResult {
  const { right, total, wrong, wrongCount, repeats, repeatCount, missing, missingCount } = verdict;
  const lost = ([number, columns]: [number, number[]]): TemplateResult =>
    drawn(
      n,
      fromColumns(columns),
      undefined,
      button(text().solution(count(number)), () => goToSolution(n, number)),
    );
  return html`${headline(right, right ? text().allRight(count(total)) : text().tally(count(wrongCount), count(repeatCount), count(missingCount), count(total)))}
    ${bugs(verdict.bugs, right)}
    ${section(
      text().wrong,
      wrong.map(([number, queens, fault]) =>
        drawn(n, queens, fault, html`<b>${text().board(count(number))}</b><br />`),
      ),
      wrongCount,
    )}
    ${section(
      text().repeats,
      repeats.map(([board, first]) => html`<p>${text().repeat(count(board), count(first))}</p>`),
      repeatCount,
    )}
    ${section(text().missing, missing.map(lost), missingCount)}`;
}

export function queensVerdict(verdict: Of<"count" | "board" | "boards">, n: number): TemplateResult {
  if (verdict.kind === "board") return oneBoard(verdict, n);
  if (verdict.kind === "boards") return manyBoards(verdict, n);
  const { claim, right, answer } = verdict;
  return html`${headline(right, right ? text().countRight(claim, n) : text().countWrong(claim, n, count(answer)))}${bugs(verdict.bugs, right)}`;
}
