// Calling the tools module off the main thread.

import { type Call, withWorker } from "./call.ts";
import { loadTools } from "./tools.ts";
import type { ToolsFunctions } from "./worker.ts";
import ToolsWorker from "./worker.ts?worker&inline";

export type CallTools = Call<ToolsFunctions>;

/** Lends `work` a worker whose module has started. */
export async function withTools<T>(signal: AbortSignal, work: (call: CallTools) => Promise<T>): Promise<T> {
  const module = await loadTools();
  return withWorker<ToolsFunctions, T>(ToolsWorker, signal, async (call) => {
    await call("start", module);
    return work(call);
  });
}
