// Turns the files in `listings/` into what the code panel shows, at build time.
//
// A comment at the end of a line ties it to an event. `@place` marks the line as the current one
// during that event. `~place` only says that the line runs with it, for a click to find. Both are
// stripped from what is shown and copied.

import { readFileSync } from "node:fs";
import { extname } from "node:path";

const MARKER = /\s+(?:#|\/\/) ([@~])(\w+)$/;
const QUERY = "?listing";

/**
 * @param {string} file
 * @returns {{ code: string, event?: string, marked: boolean }[]}
 */
export function readListing(file) {
  return readFileSync(file, "utf8")
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [, sign, event] = MARKER.exec(line) ?? [];
      return { code: line.replace(MARKER, ""), event, marked: sign === "@" };
    });
}

/**
 * Importing `file?listing` gives its lines, each with its highlighted tokens.
 * @returns {import("vite").Plugin}
 */
export function listings() {
  return {
    name: "listings",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return;
      const { codeToTokens, createCssVariablesTheme } = await import("shiki");
      const file = id.slice(0, -QUERY.length);
      const lines = readListing(file);
      const { tokens } = await codeToTokens(lines.map(({ code }) => code).join("\n"), {
        lang: /** @type {import("shiki").BundledLanguage} */ (extname(file).slice(1)),
        theme: createCssVariablesTheme(),
      });
      const highlighted = lines.map(({ code, event, marked }, index) => ({
        event,
        marked,
        // The indent is a token of its own, which a narrow panel squeezes.
        tokens: [
          [/^ */.exec(code)?.[0], "indent"],
          ...(tokens[index] ?? []).map(({ content, color }, place) => [
            place ? content : content.trimStart(),
            /token-(\w+)/.exec(color ?? "")?.[1] ?? "",
          ]),
        ],
      }));
      return { code: `export default ${JSON.stringify(highlighted)}`, moduleType: "js" };
    },
  };
}
