// Which line of the listing a knight step is on, and the variables beside it.

import type { KnightFacts } from "../../engine/steps.ts";
import type { KnightRun } from "../../player/knight/problem.ts";
import { chance } from "../../player/numbers.ts";
import type { Cue } from "../../player/problem.ts";

export function cueOf({ given, lastStep }: KnightRun, { step, move, sender, onBoard, queue }: KnightFacts): Cue {
  const algorithm = queue ? "knight-bfs" : "knight-dp";
  if (step === lastStep && !queue?.wouldReach) return { algorithm, event: "done", values: chance(onBoard, 6) };
  if (step === 0) return { algorithm, event: "start", values: `row = ${given.row}, column = ${given.col}` };
  if (!sender) return { algorithm, event: "move", values: `move ${move}, sum = ${chance(onBoard)}` };
  const { square, probability, eighth } = sender;
  const amount = queue ? `chance=${chance(probability, 3)}` : `+${chance(eighth, 2)}`;
  return { algorithm, event: "send", values: `r=${square.row} c=${square.col} ${amount}` };
}
