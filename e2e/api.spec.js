// The package's root export, in Node. Expected values: LeetCode's examples, OEIS, exact arithmetic.

import { expect, test } from "@playwright/test";
import * as boardwalk from "boardwalk";

const { init, KnightRun, QueensRun, knightProbability, solveNQueens, totalNQueens } = boardwalk;
test.beforeAll(() => init());

test("exports exactly what is promised", () => {
  expect(Object.keys(boardwalk).sort()).toEqual([
    "KnightRun",
    "QueensRun",
    "checkQueens",
    "countCompletions",
    "init",
    "knightProbability",
    "readPaste",
    "solveNQueens",
    "totalNQueens",
  ]);
});

test("answers the three problems", () => {
  expect(knightProbability(3, 2, 0, 0)).toBe(0.0625);
  expect(knightProbability(25, 100, 12, 12) / 4.742876069380137e-2).toBeCloseTo(1, 12);
  expect(knightProbability(3, 536, 0, 0)).toBe(2e-323);
  expect(solveNQueens(4)).toEqual([
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
  expect(solveNQueens(12)).toHaveLength(14200);
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((n) => totalNQueens(n))).toEqual([
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200,
  ]);
});

test("a knight frame is right far below the smallest double", () => {
  const run = new KnightRun({ n: 3, k: 1000, row: 0, col: 0, method: "moves" });
  const { onBoard, cells, exponent, move } = run.frame(run.lastStep);
  expect(onBoard).toMatch(/^8\.709809816217\d*e-603$/);
  expect(move).toBe(1000);
  expect(Math.log2(cells.reduce((sum, cell) => sum + cell)) + exponent).toBeCloseTo(-2000, 9);
  expect(run.walks(1000)).toBe(2n ** 1000n);
});

test("a frame's cells are a copy that outlives later work", () => {
  const { cells } = new KnightRun({ n: 3, k: 1, row: 0, col: 0 }).frame(1);
  new KnightRun({ n: 100, k: 1000, row: 50, col: 50, method: "bfs" }).free();
  expect(cells).toEqual(Float64Array.of(0, 0, 0, 0, 0, 0.125, 0, 0.125, 0));
});

test("bfs says where it stopped", () => {
  const run = new KnightRun({ n: 8, k: 10, row: 6, col: 4, method: "bfs" });
  expect(run.frame(run.lastStep).queue).toMatchObject({ stopped: true, wouldReach: "62267481" });
  expect(run.walks(10)).toBe(62267481n);
});

test("a queens frame says who attacks, and along which line", () => {
  const run = new QueensRun({ n: 4, method: "scan" });
  expect(run.frame(4)).toEqual({
    step: 4,
    event: { kind: "test", row: 1, col: 1, safe: false, attackers: [{ row: 0, col: 0, line: "falling" }] },
    queens: [0],
    counts: { tests: 3, placements: 1, removals: 0, solutions: 0, comparisons: 2 },
  });
  expect([run.lastStep, run.stepOfSolution(1)]).toEqual([95, 39]);
  const eight = new QueensRun({ n: 8 });
  expect(eight.frame(19925).counts).toEqual({
    tests: 15720,
    placements: 2056,
    removals: 2056,
    solutions: 92,
    comparisons: 46752,
  });
});

test("bad arguments are named with their range, and the engine goes on", () => {
  for (const bad of [0, 264, 2 ** 32 + 8, 8.5, -1, Number.NaN, "8", "", null, undefined, [], 8n]) {
    expect(() => knightProbability(bad, 1, 0, 0)).toThrow("n must be a whole number from 1 to 100");
    expect(() => solveNQueens(bad)).toThrow("n must be a whole number from 1 to 12");
    expect(() => new QueensRun({ n: bad })).toThrow("n must be a whole number from 1 to 16");
  }
  const run = new QueensRun({ n: 4 });
  expect(() => knightProbability(3, 1, 0, 3)).toThrow("col must be a whole number from 0 to 2");
  expect(() => new KnightRun({ n: 3, row: 0, col: 0 })).toThrow("k must be a whole number from 0 to 1000");
  expect(() => new KnightRun({ n: 3, k: 2, row: 0, col: 0 }).walks(3)).toThrow(
    "move must be a whole number from 0 to 2",
  );
  expect(() => new QueensRun({ n: 4, method: "dfs" })).toThrow("method must be one of scan, sets, arrays, bitmask");
  expect(() => new QueensRun(8)).toThrow("options must be an object");
  expect(() => new QueensRun({ n: 3 }).stepOfSolution(1)).toThrow("no solution");
  expect(() => run.frame(96)).toThrow("step must be a whole number from 0 to 95");
  expect(() => run.stepOfSolution(0)).toThrow("i must be a whole number from 1 to 2");
  expect(run.frame(95).event.kind).toBe("done");
  run.free();
  expect(() => run.frame(0)).toThrow("freed");
});
