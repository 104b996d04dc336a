// Reading what a person typed. Whether a number is in range is for the engine to say.

/** Folds full-width forms and letter case, and drops invisible characters and outer spaces. */
export function tidy(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
}

/** NaN for anything but a plain decimal. Thousands may be grouped, as the page prints them. */
export function readNumber(typed: string): number {
  const text = tidy(typed);
  if (/^\d{1,3}([, ]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) + 0 : Number.NaN;
}

/** The details of a refused value. The engine's errors carry the same fields. */
export interface Refused {
  argument: string;
  min?: number;
  max?: number;
  /** For a number that need not be whole. */
  atLeast?: number;
  choices?: string;
  /** For a value made of several numbers, each in the range. */
  example?: string;
  /** Its own wording, for a cause that the fields above cannot tell. */
  say?(typed: string): string;
}

export function isRefused(error: unknown): error is Refused {
  return error instanceof RangeError && "argument" in error;
}

export function refused(details: Refused): RangeError {
  return Object.assign(new RangeError(`${details.argument} is out of range`), details);
}

/** For the page's own numbers, such as a step. */
export function readWhole(argument: string, typed: string, min: number, max: number): number {
  const value = readNumber(typed);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw refused({ argument, min, max });
}

export function readChoice<T extends string>(argument: string, typed: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === tidy(typed));
  if (found === undefined) throw refused({ argument, choices: choices.join(", ") });
  return found;
}
