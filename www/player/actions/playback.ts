// Moving through the steps: by hand, or on a clock.

import { writeAddress } from "../address.ts";
import { readLoop } from "../loop.ts";
import { redraw, state } from "../state.ts";

export const SLOWEST = 0.5;
/** At the fastest speed, a whole run takes this long. */
const FASTEST_SECONDS = 3;
/** Faster than this, an animation could not finish, and only flickers. */
const MOTION_LIMIT = 6;
const BLUR_LIMIT = 100;
/** After a stall, such as a hidden tab, playing resumes where it was. */
const LONGEST_TICK_MS = 100;

let lastTick: number | undefined;
/** The part of a step that the clock has run up. */
let owed = 0;

export function fastest(): number {
  return Math.max(8, Math.ceil((state.run?.lastStep ?? 0) / FASTEST_SECONDS));
}

export function speed(): number {
  const { run, speeds } = state;
  return run ? Math.min(speeds[run.problem.id] ?? run.speed, fastest()) : SLOWEST;
}

export function setSpeed(stepsPerSecond: number): void {
  if (state.run) state.speeds[state.run.problem.id] = Math.min(Math.max(stepsPerSecond, SLOWEST), fastest());
  redraw();
}

/** Whether steps pass too quickly for the eye to follow. */
export function isRacing(): boolean {
  return state.playing && speed() > MOTION_LIMIT;
}

/** Whether each frame is somewhere else in the run altogether. */
export function isBlur(): boolean {
  return state.playing && speed() > BLUR_LIMIT;
}

function show(step: number): void {
  const target = Math.min(Math.max(step, 0), state.run?.lastStep ?? 0);
  state.stepped = target === state.step + 1 && !isRacing();
  state.step = target;
  redraw();
}

export function pause(): void {
  state.playing = false;
  writeAddress();
  redraw();
}

/** Goes to a step, and pauses there. */
export function seek(step: number | undefined): void {
  if (step === undefined) return;
  state.playing = false;
  show(step);
  if (state.alert && (state.alert.field ?? "step") === "step") state.alert = undefined;
  delete state.drafts.step;
  writeAddress();
}

export function play(): void {
  if (state.step === state.run?.lastStep) show(0);
  state.playing = true;
  lastTick = undefined;
  // The first step comes soon, so that even a slow speed answers the button.
  owed = 0.8;
  redraw();
}

export function togglePlay(): void {
  if (state.playing) pause();
  else play();
}

/** Called once a frame, before drawing. `stopAt` may name a step to pause on before the last. */
export function advance(now: number, stopAt: () => number | undefined): void {
  const { run, playing, step, options } = state;
  if (!run || !playing) return;
  owed += (Math.min(now - (lastTick ?? now), LONGEST_TICK_MS) / 1000) * speed();
  lastTick = now;
  const loop = readLoop(options.loop, run.lastStep);
  const end = loop?.to ?? stopAt() ?? run.lastStep;
  if (owed >= 1) show(loop && (step >= end || step < loop.from) ? loop.from : Math.min(step + Math.floor(owed), end));
  owed %= 1;
  if (!loop && state.step === end) pause();
  else redraw();
}
