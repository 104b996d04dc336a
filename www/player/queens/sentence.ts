// Chooses a step's sentence, and works out the arithmetic that it quotes.

import { html, type TemplateResult } from "lit-html";
import type { Attack, Counts, Focus, QueensMethod, QueensScene } from "../../engine/steps.ts";
import { count, signed } from "../numbers.ts";
import { squareName } from "../ui/board.ts";
import { FORMULAS, LINES, lineName, VARIABLES } from "./lines.ts";
import { type Marks, text } from "./sentence-words.ts";
import { text as names } from "./words.ts";

type Tester = Exclude<QueensMethod, "bitmask">;

function unbroken(arithmetic: string): string {
  return arithmetic.replaceAll(" ", "\u00a0");
}

function marksOf({ square, keys, slots }: Focus): Marks {
  return {
    at: squareName(square),
    entry: unbroken(`queens[${square.row}] = ${square.col}`),
    keys: LINES.map(
      (line, index) => html`<b class=${line}>${unbroken(`${FORMULAS[line]} = ${signed(keys[index] ?? 0)}`)}</b>`,
    ),
    flags: LINES.map((line, index) => html`<b class=${line}>${VARIABLES[line]}[${slots[index]}]</b>`),
  };
}

/** The arithmetic by which this method finds the attack. */
function whyAttacked(
  method: Tester,
  { line }: Attack,
  { square, keys, slots }: Focus,
  scene: QueensScene,
  n: number,
): string {
  const index = LINES.indexOf(line);
  const operands = { column: "col", rising: `${square.row} + ${square.col}`, falling: `${square.row} − ${square.col}` }[
    line
  ];
  const sum = unbroken(`${operands} = ${signed(keys[index] ?? 0)}`);
  if (method === "scan")
    return line === "column" ? text().bothHave(sum) : text().sameDistance(scene.gaps.at(-1)?.[0] ?? 0);
  if (method === "sets") return text().inSet(line === "column" ? sum : unbroken(`${FORMULAS[line]} = ${sum}`));
  const slot = line === "falling" ? unbroken(`${operands} + ${n - 1} = ${slots[index]}`) : sum;
  return text().flagSet(slot, `${VARIABLES[line]}[${slots[index]}]`);
}

function verdict(scene: QueensScene, attackers: Attack[], focus: Focus, n: number): TemplateResult {
  const method = scene.memory.kind as Tester;
  const marks = marksOf(focus);
  const [first] = attackers;
  const above = scene.queens.length;
  if (!first) return text().safe(marks.at, above ? text().whySafe[method](marks, above) : text().firstRow);
  const line = lineName(first.line, names().lines[first.line]);
  return text().attacked(
    marks.at,
    squareName(first),
    line,
    whyAttacked(method, first, focus, scene, n),
    attackers.length - 1,
  );
}

export function sentence(scene: QueensScene, n: number, totals: Counts): TemplateResult {
  const { event, memory } = scene;
  const focus = scene.focus as Focus;
  switch (event.kind) {
    case "start":
      return text().start(n);
    case "test":
      return verdict(scene, event.attackers, focus, n);
    case "mask":
      return text().mask(event.row, n - event.free.length, event.free);
    case "place":
      return text().place[memory.kind](marksOf(focus));
    case "solution":
      return text().solution(count(event.number), count(totals.solutions), `[${scene.queens.join(", ")}]`);
    case "remove":
      return text().remove(squareName(event), text().undo[memory.kind](marksOf(focus)));
    case "done":
      return text().done(n, totals);
  }
}
