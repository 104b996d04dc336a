// The part of a runtime that carries out orders. It needs no page and no worker, so tests run it in Node.

import type { Order } from "./order.ts";
import type { Failure, Recording } from "./recording.ts";

export interface Sink {
  write(chunk: Recording): void;
  /** The program has begun something that must end within `ms`, or, with no `ms`, has ended it. */
  clock(ms?: number): void;
}

export interface Ending {
  failure?: Failure;
  /** The core cannot be trusted with another order. */
  spent?: boolean;
}

export type Core = (order: Order, sink: Sink) => Ending | Promise<Ending>;
