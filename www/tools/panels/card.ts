// The secondary panels. One shows at a time, and its code loads when it is first opened.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { isBlur } from "../../player/actions/playback.ts";
import { writeAddress } from "../../player/address.ts";
import type { Panel, PanelEntry, Run, Stage } from "../../player/problem.ts";
import { explain } from "../../player/refusal.ts";
import { isEmbedded, redraw, state } from "../../player/state.ts";
import { tabs } from "../../player/ui/controls.ts";
import { text } from "../../player/words.ts";
import { enlargeButton } from "../kit/enlarge.ts";

const DENSE_REDRAW_MS = 500;

let opened: { entry: PanelEntry; panel?: Panel } | undefined;

/** A panel belongs to one run, and must be closed before that run is freed. */
export function closePanel(): void {
  opened?.panel?.close?.();
  opened = undefined;
}

export function showPanel(id: string): void {
  state.options.panel = id;
  if (state.enlarged === "code") state.enlarged = undefined;
  writeAddress();
  redraw();
}

/** A link may name a panel that this problem lacks. It gets the first. */
export function chosenPanel(run: Run): PanelEntry {
  return run.panels.find(({ id }) => id === state.options.panel) ?? (run.panels[0] as PanelEntry);
}

/** The open panel, once it has loaded. An embedded player has none. */
export function currentPanel(run: Run): Panel | undefined {
  if (isEmbedded()) return undefined;
  const entry = chosenPanel(run);
  if (opened?.entry !== entry) {
    closePanel();
    const opening: NonNullable<typeof opened> = { entry };
    opened = opening;
    entry.load().then((create) => {
      if (opened === opening) opening.panel = create();
      redraw();
    }, explain);
  }
  return opened?.panel;
}

/** It changes whenever the panel must be drawn again. */
function drawingKey(panel: Panel | undefined): unknown {
  return panel?.dense && isBlur() ? Math.floor(performance.now() / DENSE_REDRAW_MS) : {};
}

export function panelCard(run: Run): TemplateResult {
  const { id, title } = chosenPanel(run);
  const panel = currentPanel(run);
  const choices = run.panels.map((entry) => ({ value: entry.id, label: entry.title() }));
  const { step } = state;
  return html`<section class="card panels" aria-label=${text().panels}>
    <div class="card-head">${tabs(text().panels, choices, id, showPanel)}${enlargeButton("panels")}</div>
    ${keyed(
      id,
      html`<div class="panel scrolls" data-panel=${panel ? id : nothing} role="group" aria-label=${title()} tabindex="0">
        ${guard([drawingKey(panel)], () => panel?.view(step) ?? nothing)}
      </div>`,
    )}
  </section>`;
}

/** What the board shows: the run, unless the open panel has taken it over. */
export function currentStage(run: Run): Stage {
  return currentPanel(run)?.stage?.(state.step) ?? run;
}
