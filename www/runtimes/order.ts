// What a runtime is asked to do. The judge writes orders, so their type comes from Rust. See docs/trace.md.

import type { Order } from "../../generated/judge.js";

export type { Order };
export type Language = Order["language"];
