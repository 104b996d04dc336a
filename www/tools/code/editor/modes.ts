// Each language's grammar, fetched when it is first needed, and the listings' colours for it.

import type { Language as Grammar } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";
import { Lazy } from "../../kit/lazy.ts";
import type { Language } from "../languages.ts";

export const MODES: Record<Language, Lazy<Grammar>> = {
  python: new Lazy<Grammar>(async () => (await import("@codemirror/lang-python")).pythonLanguage),
  java: new Lazy<Grammar>(async () => (await import("@codemirror/lang-java")).javaLanguage),
  cpp: new Lazy<Grammar>(async () => (await import("@codemirror/lang-cpp")).cppLanguage),
  javascript: new Lazy<Grammar>(async () => (await import("@codemirror/lang-javascript")).javascriptLanguage),
  typescript: new Lazy<Grammar>(async () => (await import("@codemirror/lang-javascript")).typescriptLanguage),
};

export const HIGHLIGHTER = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName)], class: "keyword" },
  { tag: [tags.literal, tags.null], class: "constant" },
  { tag: tags.comment, class: "comment" },
]);
