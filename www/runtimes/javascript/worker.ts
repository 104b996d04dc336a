// The worker for JavaScript and TypeScript.

import { serve } from "../serve.ts";
import { startJavaScript } from "./core.ts";
import type { StripTypes } from "./parse.ts";

/** For TypeScript, `typescript.ts` is put before this script. */
declare const typescript: { stripTypes: StripTypes } | undefined;

serve<{ wasm: ArrayBuffer }>(({ wasm }) =>
  startJavaScript(wasm, typeof typescript === "undefined" ? undefined : typescript.stripTypes),
);
