// Slow work that a view starts, shows the progress of, and can cancel.

import { html, nothing } from "lit-html";
import type { Job } from "../../player/problem.ts";
import { wording } from "../../player/refusal.ts";
import { redraw } from "../../player/state.ts";
import { progress } from "../../player/ui/controls.ts";

export class Task {
  #running: AbortController | undefined;
  #failure: unknown;
  /** From 0 to 1. */
  done = 0;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  async start(work: (job: Job) => Promise<void>): Promise<void> {
    this.cancel();
    const running = new AbortController();
    [this.#running, this.#failure, this.done] = [running, undefined, 0];
    const report = (done: number): void => {
      if (this.#running === running) this.done = done;
      redraw();
    };
    try {
      await work({ signal: running.signal, report });
    } catch (error) {
      if (!running.signal.aborted) this.#failure = error;
    }
    if (this.#running === running) this.cancel();
  }

  readonly cancel = (): void => {
    this.#running?.abort();
    this.#running = undefined;
    redraw();
  };

  /** The progress bar while it runs, and `idle` otherwise. */
  view(label: string, idle: unknown): unknown {
    return this.isRunning ? progress(label, this.done, this.cancel) : idle;
  }

  failure(): unknown {
    return this.#failure ? html`<p class="bad" role="alert">${wording(this.#failure)}</p>` : nothing;
  }
}

/** Lets the page draw, between slices of work on the main thread. */
export async function nextFrame(signal: AbortSignal): Promise<number> {
  const now = await new Promise(requestAnimationFrame);
  signal.throwIfAborted();
  return now;
}
