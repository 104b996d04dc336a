// The examples of each problem. Their ids are in links, so they stay in every later release.

import type { Language } from "../languages.ts";

export interface Example {
  id: string;
  /** Its folder in `programs/`. */
  program: string;
  isBug?: boolean;
  /** The languages in which this mistake cannot be made. */
  except?: Language[];
}

const right = (program: string): Example => ({ id: program, program });
const bug = (id: string, program: string, ...except: Language[]): Example => ({ id, program, isBug: true, except });

export const EXAMPLES: Record<"queens" | "knight", Example[]> = {
  queens: [
    { id: "blank", program: "queens-blank" },
    ...["board", "rows", "columns", "permutations"].map(right),
    bug("diagonal-unchecked", "rows"),
    bug("scan-stops-short", "board"),
    bug("missing-undo", "columns"),
    bug("no-copy", "rows", "cpp"),
    bug("columns-unchecked", "rows"),
    bug("rows-not-joined", "board", "cpp"),
    bug("state-left", "rows"),
  ],
  knight: [
    { id: "blank", program: "knight-blank" },
    ...["backward", "forward", "memo"].map(right),
    bug("never-divides", "backward"),
    bug("base-before-edge", "memo"),
    bug("wrong-jump", "forward"),
    bug("edge-off-by-one", "backward"),
    bug("in-place", "forward"),
    bug("memo-without-k", "memo"),
  ],
};

/** TypeScript has only its blank start to itself. The other examples are JavaScript's. */
export function fileOf({ id, program }: Example, language: Language): string {
  const typescript = id === "blank" ? "solution.ts" : "solution.js";
  const names = { python: "solution.py", java: "Solution.java", cpp: "solution.cpp", javascript: "solution.js" };
  return `${program}/${{ ...names, typescript }[language]}`;
}

/** The language asked for, if the example exists in it. */
export function languageOf({ except = [] }: Example, wanted: Language): Language {
  return except.includes(wanted) ? "python" : wanted;
}
