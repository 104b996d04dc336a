// Compiles and runs every listing, as Copy gives it, against the engine's answers.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { init, knightProbability, solveNQueens } from "boardwalk";
import { readListing } from "../scripts/listings.mjs";

const TESTING = ["done", "place", "remove", "solution", "start", "test"];
const EVENTS = {
  "knight-dp": ["done", "move", "send", "start"],
  "knight-bfs": ["done", "send", "start"],
  scan: TESTING,
  sets: TESTING,
  arrays: TESTING,
  bitmask: ["done", "mask", "place", "remove", "solution", "start"],
};
const SIZES = [1, 2, 3, 4, 6, 8, 9];
const WALKS = [
  [3, 2, 0, 0],
  [1, 0, 0, 0],
  [1, 1, 0, 0],
  [4, 4, 1, 2],
  [8, 5, 6, 4],
];
const LONG_WALKS = [
  [8, 30, 6, 4],
  [25, 100, 12, 12],
];

/** Each program prints one line for each call: a probability, or every row of every board. */
const LANGUAGES = {
  python: {
    file: "solution.py",
    tool: "python3",
    knight: (args) => `print(Solution().knightProbability(${args}))`,
    queens: (n) => `print("".join(map("".join, Solution().solveNQueens(${n}))))`,
    program: (code, calls) => `${code}\n${calls}\n`,
    commands: [["python3", "solution.py"]],
  },
  javascript: {
    file: "solution.js",
    tool: "node",
    knight: (args) => `console.log(String(knightProbability(${args})));`,
    queens: (n) => `console.log(solveNQueens(${n}).flat().join(""));`,
    program: (code, calls) => `${code}\n${calls}`,
    commands: [["node", "solution.js"]],
  },
  java: {
    file: "Solution.java",
    tool: "javac",
    knight: (args) => `System.out.println(new Solution().knightProbability(${args}));`,
    queens: (n) =>
      `for (var b : new Solution().solveNQueens(${n})) b.forEach(System.out::print); System.out.println();`,
    program: (code, calls) => `${code}\nclass Main { public static void main(String[] args) { ${calls} } }`,
    commands: [
      ["javac", "-Xlint:all", "-Werror", "Solution.java"],
      ["java", "-cp", ".", "Main"],
    ],
  },
  cpp: {
    file: "solution.cpp",
    tool: "g++",
    knight: (args) => `printf("%.17g\\n", Solution().knightProbability(${args}));`,
    queens: (n) =>
      `for (auto& b : Solution().solveNQueens(${n})) { for (auto& r : b) printf("%s", r.c_str()); } puts("");`,
    program: (code, calls) => `${code}\n#include <cstdio>\nint main() {\n${calls}\n}`,
    commands: [["g++", "-std=c++20", "-Wall", "-Werror", "solution.cpp", "-o", "solution"], ["./solution"]],
  },
  rust: {
    file: "solution.rs",
    tool: "clippy-driver",
    knight: (args) => `println!("{}", Solution::knight_probability(${args}));`,
    queens: (n) => `println!("{}", Solution::solve_n_queens(${n}).concat().concat());`,
    program: (code, calls) => `${code}\nstruct Solution;\nfn main() { ${calls} }`,
    commands: [["clippy-driver", "--edition=2021", "-Dwarnings", "solution.rs"], ["./solution"]],
  },
};

for (const [algorithm, events] of Object.entries(EVENTS)) {
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const lines = readListing(join("listings", algorithm, language.file));

    test(`${algorithm} in ${name} has a line for every event`, () => {
      expect([...new Set(lines.filter(({ marked }) => marked).map(({ event }) => event))].sort()).toEqual(events);
      const known = algorithm === "knight-bfs" ? [...events, "move"] : events;
      expect(lines.filter(({ event }) => event && !known.includes(event))).toEqual([]);
    });

    test(`${algorithm} in ${name} gives the engine's answers`, async () => {
      const missing = spawnSync(language.tool, ["--version"]).status !== 0;
      test.skip(missing && !process.env.CI, `${language.tool} is not installed`);
      await init();
      const walks = { "knight-dp": [...WALKS, ...LONG_WALKS], "knight-bfs": WALKS }[algorithm];
      const calls = walks ? walks.map(language.knight) : SIZES.map(language.queens);
      const cwd = test.info().outputPath();
      mkdirSync(cwd, { recursive: true });
      writeFileSync(
        join(cwd, language.file),
        language.program(lines.map(({ code }) => code).join("\n"), calls.join("\n")),
      );
      const outputs = language.commands.map(([program, ...args]) =>
        execFileSync(program, args, { cwd, encoding: "utf8" }),
      );
      const printed = outputs.at(-1).split(/\r?\n/).slice(0, -1);
      // No answer has a sign. This catches -0 too, which a comparison of numbers lets through.
      expect(printed.filter((line) => line.startsWith("-"))).toEqual([]);
      if (walks)
        expect(printed.map(parseFloat)).toEqual(walks.map((args) => expect.closeTo(knightProbability(...args), 13)));
      else expect(printed).toEqual(SIZES.map((n) => solveNQueens(n).flat().join("")));
    });
  }
}
