// The listing's variables at one step, as they stand beside the marked line.

import type { QueensScene } from "../../engine/steps.ts";
import { count } from "../../player/numbers.ts";

export function listingValues({ event, memory, counts, queens }: QueensScene): string {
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
