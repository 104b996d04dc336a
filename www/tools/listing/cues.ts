// Which listing and which line a step is on, and the variables that stand beside that line.

import type { CallScene, QueensScene } from "../../engine/steps.ts";
import type { KnightRun } from "../../player/knight/run.ts";
import { chance, count } from "../../player/numbers.ts";
import { QueensRun } from "../../player/queens/run.ts";

export type ListedRun = KnightRun | QueensRun;

export interface Cue {
  /** A folder of `listings/`. */
  algorithm: string;
  /** The event whose lines are marked. */
  event: string;
  values: string;
}

function callValues({ given }: KnightRun, { event }: CallScene): string {
  if (event.kind === "start") return `k = ${given.k}`;
  return "value" in event ? `→ ${chance(String(event.value))}` : `left = ${event.left}`;
}

function knightCue(run: KnightRun, step: number): Cue {
  const { move, complete, onBoard, detail } = run.scene(step);
  if ("event" in detail)
    return { algorithm: `knight-${detail.method}`, event: detail.event.kind, values: callValues(run, detail) };
  const algorithm = detail.method === "bfs" ? "knight-bfs" : "knight-dp";
  if (step === run.lastStep && complete) return { algorithm, event: "done", values: chance(onBoard, 6) };
  if (step === 0) return { algorithm, event: "start", values: `row = ${run.start.row}, column = ${run.start.col}` };
  if (detail.method === "moves" || !detail.sender)
    return { algorithm, event: "move", values: `move ${move}, sum = ${chance(onBoard)}` };
  const { square, probability, eighth } = detail.sender;
  const amount = detail.method === "bfs" ? `chance=${chance(probability, 3)}` : `+${chance(eighth, 2)}`;
  return { algorithm, event: "send", values: `r=${square.row} c=${square.col} ${amount}` };
}

function queensValues({ event, memory, counts, queens }: QueensScene): string {
  const binary = (mask: number): string => `0b${mask.toString(2)}`;
  switch (event.kind) {
    case "start":
      return "row = 0";
    case "test":
      return `row = ${event.row}, col = ${event.col}: ${!event.safe}`;
    case "mask":
      return `free = ${memory.kind === "bitmask" ? binary(memory.free) : ""}`;
    case "place":
    case "remove": {
      if (memory.kind !== "bitmask") return `row = ${event.row}, col = ${event.col}`;
      return `row = ${event.row}, ${event.kind === "place" ? `bit = ${binary(memory.lowest)}` : `free = ${binary(memory.rest)}`}`;
    }
    case "solution":
      return `[${queens.join(",")}]`;
    case "done":
      return `length ${count(counts.solutions)}`;
  }
}

export function cueOf(run: ListedRun, step: number): Cue {
  if (!(run instanceof QueensRun)) return knightCue(run, step);
  const scene = run.scene(step);
  return { algorithm: run.method, event: scene.event.kind, values: queensValues(scene) };
}
