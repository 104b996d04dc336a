// The visitor's choices about how a run is shown.

import { type Fields, patched } from "../link.ts";
import { savePreference } from "../preferences.ts";
import { keysOf } from "../registry.ts";
import { state, update } from "../state.ts";

/** Sets a setting, and saves it for the next visit. */
export function choose(name: string, value: string): void {
  savePreference(name, value);
  // A theme suits a room or a pair of eyes, so it enters a link only if the link came with one.
  const linked = (settings: Fields): Fields =>
    name === "theme" && !(name in settings) ? settings : { ...settings, [name]: value };
  const { settings, opening } = state;
  update({ settings: linked(settings) });
  if (opening?.request.settings)
    update({ opening: { ...opening, request: { ...opening.request, settings: linked(opening.request.settings) } } });
}

/** Sets keys of this page's link. Undefined removes one. */
export function setKeys(changes: Partial<Fields>): void {
  const { keys, opening, page } = state;
  update({ keys: patched(keys, changes) });
  if (!opening || opening.request.page !== page) return;
  // The run that is being prepared gets them too, except those that are about the old run's board.
  const general = keysOf(page).filter(({ name, outlives }) => name in changes && !outlives);
  const coming = patched(opening.request.keys, Object.fromEntries(general.map(({ name }) => [name, changes[name]])));
  update({ opening: { ...opening, request: { ...opening.request, keys: coming } } });
}
