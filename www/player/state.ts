// Everything that the page holds, and the request to draw it.

import type { Fields, Run } from "./problem.ts";

/** Worded when it is drawn, so that it follows a change of language. */
export type Message = () => string;

interface State {
  /** The last good run. A refusal leaves it alone. */
  run?: Run;
  step: number;
  /** Whether the step was reached by one step forward, slowly enough to animate. */
  stepped: boolean;
  playing: boolean;
  presenting: boolean;
  /** Steps a second, by problem. */
  speeds: Record<string, number>;
  /** The keys of the link that are not the run's: `lang`, `panel` and so on. */
  options: Fields;
  /** What is typed in the form and not yet accepted. */
  drafts: Fields;
  alert?: { message: Message; field?: string };
  notice?: Message;
  /** The card that has been given the other one's room. */
  enlarged?: "code" | "panels";
  /** A run that is still being prepared. */
  opening?: { done: number; cancel(): void };
}

export const state: State = {
  step: 0,
  stepped: false,
  playing: false,
  presenting: false,
  speeds: {},
  options: {},
  drafts: {},
};

export function isEmbedded(): boolean {
  return state.options.embed === "1";
}

let draw: FrameRequestCallback = () => {};
let requested = false;

export function onFrame(callback: FrameRequestCallback): void {
  draw = callback;
}

/** Any number of calls make one drawing, at the next frame. */
export function redraw(): void {
  if (requested) return;
  requested = true;
  requestAnimationFrame((now) => {
    requested = false;
    draw(now);
  });
}

/** A panel's own switch. It outlives the panel, which is made anew for each run. */
export function remembered<T>(initial: T): { readonly value: T; set(value: T): void } {
  const held = {
    value: initial,
    set(value: T): void {
      held.value = value;
      redraw();
    },
  };
  return held;
}

export function refuse(message: Message, field?: string): void {
  state.alert = { message, field };
  redraw();
}

const NOTICE_MS = 4000;

export function notify(message: Message): void {
  state.notice = message;
  redraw();
  setTimeout(() => {
    if (state.notice === message) state.notice = undefined;
    redraw();
  }, NOTICE_MS);
}
