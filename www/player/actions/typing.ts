// Text in a field is a draft until whatever is done next. Then it is accepted, or stays marked as refused.

import { patched } from "../link.ts";
import { wording } from "../refusal.ts";
import { type Draft, state, update } from "../state.ts";
import { dismiss, refuse } from "./messages.ts";

function setDraft(name: string, draft: Draft | undefined): void {
  update({ drafts: patched(state.drafts, { [name]: draft }) });
}

export function type(name: string, typed: string, accept: Draft["accept"]): void {
  setDraft(name, { typed, accept });
}

/** Drops a field's unaccepted text, and any refusal of it. */
export function discard(name: string): void {
  if (name in state.drafts) setDraft(name, undefined);
  if (state.alert?.field === name) dismiss();
}

/** A draft that was refused already keeps its mark, with no new message. */
export function refuseDraft(name: string, error: unknown): void {
  const draft = state.drafts[name];
  if (!draft) return;
  const refusal = (): string => wording(error, draft.typed);
  if (!draft.refusal || state.alert?.field === name) refuse(refusal, name);
  setDraft(name, { ...draft, refusal });
}

/** Gives whether the field now holds an accepted value. If not, it says why, even for a second time. */
export function commit(name: string): boolean {
  const draft = state.drafts[name];
  if (!draft) return true;
  type(name, draft.typed, draft.accept);
  try {
    draft.accept(draft.typed);
    if (!state.drafts[name]?.refusal) discard(name);
  } catch (error) {
    refuseDraft(name, error);
  }
  return !(name in state.drafts);
}

/** Commits every draft that has not been tried yet. */
export function commitTyped(): void {
  for (const name of Object.keys(state.drafts)) if (!state.drafts[name]?.refusal) commit(name);
}
