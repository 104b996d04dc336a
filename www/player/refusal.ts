// Words an error for the visitor.

import { count } from "./numbers.ts";
import type { Fields } from "./problem.ts";
import { refuse } from "./state.ts";
import { isRefused } from "./typed.ts";
import { text } from "./words.ts";

const QUOTED_LENGTH = 40;

/** `fields` holds what was typed, so that the message can quote it. */
export function wording(error: unknown, fields: Fields = {}): string {
  if (!isRefused(error)) return text().failed(error instanceof Error ? error.message : String(error));
  const { argument, min = 0, max = 0, choices, example } = error;
  const typed = fields[argument]?.trim() ?? "";
  const quoted = typed.length > QUOTED_LENGTH ? `${typed.slice(0, QUOTED_LENGTH)}…` : typed;
  if (argument === "v") return text().newerLink(quoted);
  const bound = (value: number): string => (value < 10_000 ? String(value) : count(value));
  const name = text().argument(argument);
  if (example) return text().notLike(name, example, bound(min), bound(max), quoted);
  return choices ? text().notOneOf(name, choices, quoted) : text().notInRange(name, bound(min), bound(max), quoted);
}

export function explain(error: unknown, fields?: Fields): void {
  refuse(() => wording(error, fields), isRefused(error) ? error.argument : undefined);
}
