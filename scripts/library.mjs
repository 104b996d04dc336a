// Bundles the package's root export into `lib/`: one script and one file of types.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage, unlessFresh } from "./shell.mjs";
import { SOURCES, VITE } from "./site.mjs";

/**
 * The API's declarations, with the types that it takes from Rust and those that they use in turn.
 * The rest of the generated file is private, and needs the DOM's types.
 * @returns {string}
 */
function declarations() {
  runPackage("typescript", "tsc", ["-p", "scripts/tsconfig.library.json"]);
  const generated = readFileSync(join(root, "generated/steps.d.ts"), "utf8");
  const fromRust = [...generated.matchAll(/^export (?:type (\w+) = .*|interface (\w+) \{[^}]*\})/gm)];
  let types = readFileSync(join(root, "target/types/www/api.d.ts"), "utf8").replace(/^import .*\n/gm, "");
  for (let known = ""; known !== types; ) {
    known = types;
    for (const [declaration, alias, name = alias] of fromRust) {
      const code = types.replace(/\/\*[\s\S]*?\*\//g, "");
      const own = declaration.replace("export ", "");
      if (new RegExp(`\\b${name}\\b`).test(code) && !types.includes(own)) types += `${own}\n`;
    }
  }
  return `${types}export {};\n`;
}

/**
 * Library mode inlines the wasm, so the package needs no loader in Node or under any bundler.
 * @returns {Promise<void>}
 */
export function buildLibrary() {
  return unlessFresh("package", { inputs: SOURCES, outputs: ["lib/index.d.ts"] }, async () => {
    const { build } = await import("vite");
    await build({
      ...VITE,
      build: { outDir: "lib", minify: false, lib: { entry: "www/api.ts", formats: ["es"], fileName: "index" } },
    });
    writeFileSync(join(root, "lib/index.d.ts"), declarations());
  });
}
