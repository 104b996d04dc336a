// Language, theme and code language: the link's choice, else the saved one, else the browser's.

import { writeAddress } from "./address.ts";
import { CODE_LANGUAGES, LANGUAGES, THEMES } from "./link.ts";
import { preference, savePreference } from "./preferences.ts";
import { redraw, state } from "./state.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

function setting<T extends string>(key: string, choices: readonly T[]): T | undefined {
  const chosen = state.options[key] ?? preference(key);
  return choices.find((choice) => choice === chosen);
}

export function language(): (typeof LANGUAGES)[number] {
  const spoken = (): string | undefined => navigator.languages.find((tag) => /^(en|zh)/i.test(tag));
  return setting("lang", LANGUAGES) ?? (spoken()?.toLowerCase().startsWith("zh") ? "zh" : "en");
}

export function isDark(): boolean {
  return (setting("theme", THEMES) ?? (prefersDark.matches ? "dark" : "light")) === "dark";
}

export function codeLanguage(): (typeof CODE_LANGUAGES)[number] {
  return setting("code", CODE_LANGUAGES) ?? "python";
}

export function allowsMotion(): boolean {
  return !prefersStill.matches;
}

export function choose(key: "lang" | "theme" | "code", value: string): void {
  savePreference(key, value);
  // A theme suits a room or a pair of eyes, so it enters a link only if the link came with one.
  if (key !== "theme" || key in state.options) state.options[key] = value;
  writeAddress();
  redraw();
}

/** A table of texts in both languages. The Chinese one must have the English one's shape. */
export function bilingual<T>(en: T, zh: NoInfer<T>): () => T {
  return () => (language() === "zh" ? zh : en);
}

export function applySettings(): void {
  const root = document.documentElement;
  const lang = language() === "zh" ? "zh-Hans" : "en";
  const theme = isDark() ? "dark" : "light";
  const title = state.run ? `${state.run.problem.title()} · Boardwalk` : "Boardwalk";
  if (root.lang !== lang) root.lang = lang;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (document.title !== title) document.title = title;
}
