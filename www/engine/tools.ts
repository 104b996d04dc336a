// The wasm module that loads on demand. Call `loadTools` before any of its functions.

import init from "../../generated/tools.js";
import url from "../../generated/tools_bg.wasm?url";
import { compile, once } from "./compile.ts";

export * from "../../generated/tools.js";

/** Gives the compiled module, which workers instantiate for themselves. */
export const loadTools = once(async (): Promise<WebAssembly.Module> => {
  const module = await compile(url);
  await init({ module_or_path: module });
  return module;
});
