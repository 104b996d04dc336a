// The `loop` key of a link: a range of steps, such as `10-40`, that plays round and round.

import { readNumber, refused } from "./typed.ts";

export interface Loop {
  from: number;
  to: number;
}

export function readLoop(typed: string | undefined, lastStep: number): Loop | undefined {
  if (typed === undefined) return undefined;
  const [from = 0, to = 0, ...rest] = typed.split("-").map(readNumber);
  if (Number.isInteger(from) && Number.isInteger(to) && from < to && to <= lastStep && rest.length === 0)
    return { from, to };
  throw refused({ argument: "loop", min: 0, max: lastStep, example: `0-${lastStep}` });
}
