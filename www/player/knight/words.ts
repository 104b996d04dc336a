// The names and labels of the knight page.

import { nameInChinese } from "../refusal.ts";
import { bilingual } from "../settings.ts";

nameInChinese({ n: "棋盘边长 n", k: "跳跃次数 k", row: "起点行 row", col: "起点列 col" });

export const text = bilingual(
  {
    title: "Knight probability",
    row: "row",
    col: "col",
    methods: {
      moves: { label: "By move", hint: "Dynamic programming, one whole move per step" },
      squares: { label: "By square", hint: "Dynamic programming, one square per step" },
      bfs: { label: "BFS", hint: "A queue with one entry for each walk" },
    },
    stats: {
      move: "move",
      onBoard: "on the board",
      fellOff: "fallen off",
      answer: (k: number) => `answer, k=${k}`,
    },
    previousMove: "Previous move",
    nextMove: "Finish the move",
    movedInside: (at: string) => `The knight moved to ${at} to stay on the smaller board.`,
    boardHelp: "Board. Arrow keys read each square's probability, and Enter starts the knight there.",
    boardLabel: (n: number) => `Heatmap of the ${n} by ${n} board`,
    oneColour: "Jumps change colour, so half the squares are empty.",
    crowdUnit: "entries on one square",
    walksHere: (walks: string) => `${walks} in the queue`,
    before: (move: number) => `before move ${move}`,
    after: (move: number) => `after move ${move}`,
    queue: (length: string) => `Queue of ${length}: square and probability`,
    ledger: (eighth: string) => `The eight jumps, ${eighth} each`,
    off: "off",
    spill: "fell off in this move",
  },
  {
    title: "骑士概率",
    row: "行",
    col: "列",
    methods: {
      moves: { label: "逐跳", hint: "动态规划，每步处理完整的一跳" },
      squares: { label: "逐格", hint: "动态规划，每步处理一个格子" },
      bfs: { label: "BFS", hint: "每条路径在队列里各占一项" },
    },
    stats: { move: "已跳次数", onBoard: "仍在棋盘上", fellOff: "已跳出棋盘", answer: (k) => `答案（k=${k}）` },
    previousMove: "退回上一跳",
    nextMove: "完成这一跳",
    movedInside: (at) => `棋盘变小了，骑士已移到 ${at}。`,
    boardHelp: "棋盘。用方向键查看各格的概率，按回车键把该格设为起点。",
    boardLabel: (n) => `${n}×${n} 棋盘的概率热力图`,
    oneColour: "每跳一次格子颜色必变，所以总有一半格子是空的。",
    crowdUnit: "项挤在同一格",
    walksHere: (walks) => `队列中有 ${walks} 项`,
    before: (move) => `第 ${move} 跳之前（before）`,
    after: (move) => `第 ${move} 跳之后（after）`,
    queue: (length) => `队列共 ${length} 项：格子与概率`,
    ledger: (eighth) => `八种跳法，每份 ${eighth}`,
    off: "出界",
    spill: "这一跳出界的概率",
  },
);
