// The wasm module that judges a learner's program and reads its runs. Call `loadJudge` before any of its functions.

import init from "../../generated/judge.js";
import url from "../../generated/judge_bg.wasm?url";
import { compile, once } from "./compile.ts";

export * from "../../generated/judge.js";

export const loadJudge = once(async (): Promise<void> => {
  await init({ module_or_path: await compile(url) });
});
