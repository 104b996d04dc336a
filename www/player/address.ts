// Keeps the address bar on the current step.
//
// Safari throws after 100 history writes in 30 s. So writes spend from an allowance that refills
// at 2.5 a second, and those that must wait are merged.

import { formatLink } from "./link.ts";
import type { Fields } from "./problem.ts";
import { isEmbedded, state } from "./state.ts";

const BURST = 4;
const REFILL_MS = 400;

let allowance = BURST;
let waiting: { hash: string; push: boolean }[] = [];

/** The link to the current step, with any further keys. */
export function currentLink(extra: Fields = state.options): string {
  const { run, step } = state;
  return run ? formatLink({ route: run.problem.id, fields: { ...run.fields, step: String(step), ...extra } }) : "";
}

function flush(): void {
  while (allowance > 0) {
    const next = waiting.shift();
    if (!next) return;
    if (next.hash === location.hash) continue;
    history[next.push ? "pushState" : "replaceState"](null, "", next.hash);
    allowance -= 1;
    setTimeout(() => {
      allowance += 1;
      flush();
    }, REFILL_MS);
  }
}

/** With `push`, the old address stays behind as a history entry. */
export function writeAddress(push = false): void {
  // A frame's history is also its host's, and Back there belongs to the host.
  if (!state.run || isEmbedded()) return;
  // The address may already name the run that is being prepared.
  if (state.opening) return;
  const last = waiting.at(-1);
  if (last && (last.push || !push)) last.hash = currentLink();
  else waiting.push({ hash: currentLink(), push });
  flush();
}

/** The visitor has gone elsewhere, so writes meant for the old entry must not land on the new. */
export function dropWaitingWrites(): void {
  waiting = [];
}
