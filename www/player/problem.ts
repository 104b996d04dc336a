// What a problem gives the shell. The shell knows nothing else about knights or queens.

import type { TemplateResult } from "lit-html";
import type { Drawing } from "./ui/figure.ts";
import type { Box } from "./ui/sized.ts";
import type { BoardInput } from "./views/stage.ts";

/** Values as a person typed them, in the form or in a link. */
export type Fields = Record<string, string>;

/** How a slow opening reports progress, from 0 to 1, and learns that it is no longer wanted. */
export interface Job {
  signal: AbortSignal;
  report(done: number): void;
}

export interface Problem {
  /** Its route in a link. */
  id: string;
  title(): string;
  /** Throws the engine's error if a field is refused. A missing field takes its default. */
  open(fields: Fields, job: Job): Run | Promise<Run>;
}

export interface Look {
  /** Whether to animate the change that led to this step. */
  motion: boolean;
  dark: boolean;
}

/** The board and its sentence. */
export interface Stage {
  drawing(step: number, box: Box, look: Look): Drawing;
  sentence(step: number): TemplateResult;
  input?: BoardInput;
}

export interface Stat {
  label: string;
  value: string | TemplateResult;
  /** The most characters that the value has in any step, so that it can keep its size. */
  width: number;
}

export interface Jump {
  label: string;
  key: string;
  /** Missing where there is nothing to jump to. */
  target: (() => number | undefined) | false;
}

/** A tick on the scrub bar, with its position and its strength from 0 to 1. */
export interface Mark {
  at: number;
  strength: number;
}

/** What the code panel shows for a step. */
export interface Cue {
  /** A folder of `listings/`. */
  algorithm: string;
  /** The event whose lines are marked. */
  event: string;
  /** The current values, to stand beside them. */
  values: string;
}

export interface Panel {
  view(step: number): TemplateResult;
  /** Too detailed to read at speed. Above a hundred steps a second, it is drawn twice a second. */
  dense?: boolean;
  /** A panel may take over the board. */
  stage?(step: number): Stage | undefined;
  /** What must stay in reach while presenting, when the panel itself is hidden. */
  controls?(step: number): TemplateResult;
  /** The next step at which playing must pause for it. */
  stopAfter?(step: number): number | undefined;
  close?(): void;
}

export interface PanelEntry {
  /** Its name in a link. */
  id: string;
  title(): string;
  /** Loads the panel's code. The panel is made only if its run is still on the page by then. */
  load(): Promise<() => Panel>;
}

export interface Run extends Stage {
  problem: Problem;
  /** The fields that reopen this run, in the order of a link. */
  fields: Fields;
  lastStep: number;
  /** Steps a second, until the visitor chooses a speed. */
  speed: number;
  marks: Mark[];
  panels: PanelEntry[];
  form(): TemplateResult;
  stats(step: number): Stat[];
  jumps(step: number): Jump[];
  cue(step: number): Cue;
  /** The nearest step, after this one or before it, at which a listing's event happens. */
  hit(event: string, step: number, forward: boolean): number | undefined;
  /** The step that keeps the visitor's place when this run replaces another. */
  stepAfter(previous: Run, step: number): number;
  /** The step's table, for a spreadsheet. */
  csv?(step: number): string;
  /** Throws if an option of a link does not suit this run. */
  check?(options: Fields): void;
  free(): void;
}

/** Remembers the latest result, because several views ask for the same step. */
export function latest<K, V>(compute: (key: K) => V): (key: K) => V {
  let known: { key: K; value: V } | undefined;
  return (key) => {
    if (!known || known.key !== key) known = { key, value: compute(key) };
    return known.value;
  };
}

/** A module exports `panel`, and `prepare` if something must load before a panel can be made. */
export type PanelModules<Id extends string, R> = Record<
  Id,
  () => Promise<{ panel(run: R): Panel; prepare?(): Promise<unknown> }>
>;

export function panelEntries<Id extends string, R>(
  run: R,
  modules: PanelModules<Id, R>,
  titles: () => Record<Id, string>,
): PanelEntry[] {
  return (Object.keys(modules) as Id[]).map((id) => ({
    id,
    title: () => titles()[id],
    async load() {
      const { panel, prepare } = await modules[id]();
      await prepare?.();
      return () => panel(run);
    },
  }));
}
