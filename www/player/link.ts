// The link format, such as `#/queens?n=8&method=bitmask&step=1672`. People keep these in slides,
// so whatever opens today must open in every later release.

import type { Fields } from "./problem.ts";
import { readChoice, tidy } from "./typed.ts";

export const LANGUAGES = ["en", "zh"] as const;
export const THEMES = ["light", "dark"] as const;
export const CODE_LANGUAGES = ["python", "java", "cpp", "javascript", "rust"] as const;

const CHOICES: Record<string, readonly string[]> = {
  v: ["1"],
  lang: LANGUAGES,
  code: CODE_LANGUAGES,
  theme: THEMES,
  embed: ["0", "1"],
};

/** Options that only mean something beside one run, which checks them. */
export const RUN_OPTIONS = ["panel", "placed", "loop"];

export interface Link {
  route: string;
  fields: Fields;
}

export function parseLink(hash: string): Link {
  // A Chinese keyboard gives full-width punctuation, which the browser percent-encodes.
  const plain = hash.replace(/%EF%BC%(9F|86|9D|8F)/gi, (mark) => tidy(decodeURIComponent(mark)));
  const [path = "", ...query] = plain.replace(/^#/, "").split("?");
  const entries = [...new URLSearchParams(query.join("?"))].map(([key, value]) => [tidy(key), value]);
  return { route: tidy(path.replace(/%20|\//g, "")), fields: Object.fromEntries(entries) };
}

/** The good options of a link, and the error of the first bad one. */
export function readOptions(fields: Fields): { options: Fields; error?: unknown } {
  const options: Fields = {};
  let error: unknown;
  for (const [key, choices] of Object.entries(CHOICES)) {
    const typed = fields[key];
    if (typed === undefined) continue;
    try {
      options[key] = readChoice(key, key === "lang" ? typed.replace(/[-_].*/, "") : typed, choices);
    } catch (refusal) {
      error ??= refusal;
    }
  }
  for (const key of RUN_OPTIONS) if (fields[key] !== undefined) options[key] = tidy(fields[key]);
  return { options, error };
}

export function formatLink({ route, fields }: Link): string {
  return `#/${route}?${new URLSearchParams(fields)}`;
}
