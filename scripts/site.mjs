// Bundles the site into `dist/`, and the package's root export into `lib/`.

import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { listings } from "./listings.mjs";
import { root, runPackage, unlessFresh } from "./shell.mjs";

const SOURCES = ["www", "listings", "generated", "package-lock.json", "scripts"];

/** @type {import("vite").InlineConfig} */
const COMMON = { root, configFile: false, base: "./", publicDir: false, logLevel: "error", plugins: [listings()] };

/** @returns {Promise<void>} */
export function buildSite() {
  return unlessFresh("site", { inputs: [...SOURCES, "index.html"], outputs: ["dist/index.html"] }, async () => {
    const { build } = await import("vite");
    await build({ ...COMMON, build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } } });
  });
}

/**
 * Library mode inlines the wasm, so the package needs no loader in Node or under any bundler.
 * @returns {Promise<void>}
 */
export function buildLibrary() {
  return unlessFresh("package", { inputs: SOURCES, outputs: ["lib/index.js"] }, async () => {
    const { build } = await import("vite");
    await build({
      ...COMMON,
      build: { outDir: "lib", minify: false, lib: { entry: "www/api.ts", formats: ["es"], fileName: "index" } },
    });
    runPackage("typescript", "tsc", ["-p", "scripts/tsconfig.library.json"]);
    mkdirSync(join(root, "lib/generated"));
    for (const name of ["steps.d.ts", "tools.d.ts"])
      copyFileSync(join(root, "generated", name), join(root, "lib/generated", name));
  });
}
