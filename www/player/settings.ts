// Language, theme and the like: the link's choice, else the saved one, else the browser's.

import { preference } from "./preferences.ts";
import { state } from "./state.ts";

export const SETTINGS = { v: ["1"], lang: ["en", "zh"], theme: ["light", "dark"], embed: ["0", "1"] } as const;

export function setting<T extends string>(name: string, choices: readonly T[]): T | undefined {
  const chosen = state.settings[name] ?? preference(name);
  return choices.find((choice) => choice === chosen);
}

export function language(): "en" | "zh" {
  const spoken = (): string | undefined => navigator.languages.find((tag) => /^(en|zh)/i.test(tag));
  return setting("lang", SETTINGS.lang) ?? (spoken()?.toLowerCase().startsWith("zh") ? "zh" : "en");
}

export const DARK_SCHEME = "(prefers-color-scheme: dark)";

export function isDark(): boolean {
  const theme = setting("theme", SETTINGS.theme);
  return theme ? theme === "dark" : matchMedia(DARK_SCHEME).matches;
}

export function allowsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isEmbedded(): boolean {
  return state.settings.embed === "1";
}

/** A table of texts in both languages. The Chinese one must have the English one's shape. */
export function bilingual<T>(en: T, zh: NoInfer<T>): () => T {
  return () => (language() === "zh" ? zh : en);
}
