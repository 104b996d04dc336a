// Replacing the run: from a link, from the form, or from the tabs. A refusal keeps the old run.

import { closePanel } from "../../tools/panels/card.ts";
import { dropWaitingWrites, writeAddress } from "../address.ts";
import { parseLink, RUN_OPTIONS, readOptions } from "../link.ts";
import { readLoop } from "../loop.ts";
import type { Fields, Problem, Run } from "../problem.ts";
import { explain } from "../refusal.ts";
import { allowsMotion } from "../settings.ts";
import { redraw, state } from "../state.ts";
import { readChoice, readWhole, tidy } from "../typed.ts";
import { play } from "./playback.ts";

export let problems: Problem[] = [];
/** Where the visitor left each problem, so that its tab leads back there. */
const left = new Map<Problem, { fields: Fields; options: Fields }>();
let current = new AbortController();

export function registerProblems(all: Problem[]): void {
  problems = all;
}

export function problemNamed(route: string): Problem {
  const ids = problems.map(({ id }) => id);
  return problems[route ? ids.indexOf(readChoice("page", route, ids)) : 0] as Problem;
}

interface Opening {
  /** The step to show. It may refuse by throwing. By default the visitor's place is kept. */
  step?(run: Run): number;
  options?: Fields;
  address: "push" | "replace" | "keep";
}

function install(run: Run, step: number, { options, address }: Opening): void {
  const previous = state.run;
  closePanel();
  if (previous)
    left.set(previous.problem, {
      fields: { ...previous.fields, step: String(state.step) },
      options: { ...state.options },
    });
  if (previous?.problem !== run.problem) for (const key of RUN_OPTIONS) delete state.options[key];
  if (previous?.fields.n !== run.fields.n) delete state.options.placed;
  delete state.options.loop;
  const playing = state.playing && address === "replace";
  Object.assign(state, { run, step, playing, stepped: false, drafts: {}, alert: undefined });
  if (options) state.options = options;
  previous?.free();
  state.opening = undefined;
  if (address !== "keep") writeAddress(address === "push");
}

/** Resolves to whether the run opened. */
export async function open(problem: Problem, fields: Fields, opening: Opening): Promise<boolean> {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const cancel = (): void => {
    current.abort();
    state.drafts = {};
    if (state.run) writeAddress();
    else void open(problem, {}, { address: "replace" });
  };
  const report = (done: number): void => {
    if (!signal.aborted) state.opening = { done, cancel };
    redraw();
  };
  signal.addEventListener("abort", () => {
    state.opening = undefined;
    redraw();
  });
  let run: Run | undefined;
  try {
    run = await problem.open(fields, { signal, report });
    signal.throwIfAborted();
    if (opening.options) run.check?.(opening.options);
    install(run, opening.step?.(run) ?? (state.run ? run.stepAfter(state.run, state.step) : 0), opening);
    return true;
  } catch (error) {
    run?.free();
    if (!signal.aborted) explain(error, fields);
    return false;
  } finally {
    if (!signal.aborted) state.opening = undefined;
    redraw();
  }
}

function stepIn(fields: Fields): (run: Run) => number {
  return ({ lastStep }) => {
    const loop = readLoop(fields.loop === undefined ? undefined : tidy(fields.loop), lastStep);
    return readWhole("step", fields.step ?? String(loop?.from ?? 0), 0, lastStep);
  };
}

/** Applies the form: its unaccepted text, and these changes on top. */
export function change(changes: Fields, address: Opening["address"] = "push"): Promise<boolean> {
  const { run, drafts } = state;
  return run ? open(run.problem, { ...run.fields, ...drafts, ...changes }, { address }) : Promise.resolve(false);
}

export function switchTo(problem: Problem): void {
  if (problem === state.run?.problem) return;
  const { fields = {}, options: own = {} } = left.get(problem) ?? {};
  const pick = (from: Fields, ofRun: boolean): [string, string][] =>
    Object.entries(from).filter(([key]) => RUN_OPTIONS.includes(key) === ofRun);
  const options = Object.fromEntries([...pick(state.options, false), ...pick(own, true)]);
  void open(problem, fields, { step: stepIn(fields), options, address: "push" });
}

export async function followLink(): Promise<void> {
  dropWaitingWrites();
  const { route, fields } = parseLink(location.hash);
  const { options, error } = readOptions(fields);
  // Even a link that is refused, or slow to open, is answered in its own language and look.
  for (const key of state.run ? ["lang"] : ["lang", "theme", "embed"])
    if (options[key]) state.options[key] = options[key];
  let problem = problemNamed("");
  try {
    problem = problemNamed(route);
    if (error) throw error;
    const opened = await open(problem, fields, { step: stepIn(fields), options, address: "keep" });
    if (opened && options.loop && fields.step === undefined && allowsMotion()) play();
  } catch (refusal) {
    explain(refusal, { ...fields, page: route });
  }
  if (!state.run && state.alert) await salvage(problem, fields, options);
}

/** With no earlier run to keep, a refusal stands over the link without its refused keys. */
async function salvage(problem: Problem, given: Fields, givenOptions: Fields): Promise<void> {
  const refusedKey = (): string | undefined => state.alert?.field;
  const [first, fields, options] = [state.alert, { ...given }, { ...givenOptions }];
  // A failure that is no key's fault, such as a dead worker, falls back to the defaults.
  for (let key = first?.field; !state.run; key = refusedKey()) {
    const isLast = key === undefined || !(key in fields);
    if (key !== undefined) for (const values of [fields, options]) delete values[key];
    const tried = isLast ? {} : fields;
    state.alert = undefined;
    await open(problem, tried, { step: stepIn(tried), options, address: "keep" });
    if (isLast || !state.alert) break;
  }
  state.alert = first && { message: first.message };
}
