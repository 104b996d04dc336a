// The worker that runs the tools module.

import * as tools from "../../generated/tools.js";
import { serve } from "./serve.ts";

const functions = { ...tools, start: (module: WebAssembly.Module): void => void tools.initSync({ module }) };

export type ToolsFunctions = typeof functions;

serve(functions);
