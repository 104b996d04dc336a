// The wasm module of the first load: runs, frames and heatmaps.

import init from "../../generated/steps.js";
import url from "../../generated/steps_bg.wasm?url";
import { compile, once } from "./compile.ts";

export * from "../../generated/steps.js";

export const loadSteps = once(async (): Promise<void> => {
  await init({ module_or_path: await compile(url) });
});
