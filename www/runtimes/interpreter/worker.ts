// The worker for Java and C++.

import { serve } from "../serve.ts";
import { startInterpreter } from "./core.ts";

serve<{ wasm: ArrayBuffer }>(({ wasm }) => startInterpreter(wasm));
