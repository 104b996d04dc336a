// The whole page as a function of the state.

import { html, nothing, type TemplateResult } from "lit-html";
import { codeCard } from "../../tools/listing/card.ts";
import { chosenPanel, currentPanel, currentStage, panelCard } from "../../tools/panels/card.ts";
import { seek } from "../actions/playback.ts";
import type { Jump, Run, Stat } from "../problem.ts";
import { allowsMotion, isDark } from "../settings.ts";
import { isEmbedded, redraw, state } from "../state.ts";
import { action, iconButton, progress } from "../ui/controls.ts";
import { text } from "../words.ts";
import { dialog, isDialogOpen } from "./dialog.ts";
import { header } from "./header.ts";
import { interactive } from "./stage.ts";
import { transport } from "./transport.ts";

function stats(all: Stat[]): TemplateResult {
  // A narrow value still needs room for its label.
  const widths = all.map(({ width }) => Math.max(width, 8));
  const columns = widths.map((width) => `${width}fr`).join(" ");
  const characters = widths.reduce((sum, width) => sum + width + 1, 0);
  return html`<dl class="stats" .style=${`--columns:${columns};--characters:${characters}`}>
    ${all.map(({ label, value }, index) => html`<div .style=${`--width:${widths[index]}`}><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

function jumpButton({ label, target }: Jump): TemplateResult {
  return action(label, target && (() => seek(target())));
}

function workbench(run: Run, bare: boolean): TemplateResult {
  const { step, playing } = state;
  const stage = currentStage(run);
  const look = { motion: state.stepped && allowsMotion(), dark: isDark() };
  const input = isEmbedded() ? undefined : stage.input;
  return html`
    <div class="board-side">
      ${bare ? nothing : html`<div class="setup" role="group" aria-label=${text().setup}>${run.form()}</div>`}
      ${interactive(input, (box) => (state.run === run ? stage.drawing(step, box, look) : undefined))}
    </div>
    ${transport(run)}
    <div class="story-side" data-chosen=${chosenPanel(run).id} data-enlarged=${state.enlarged ?? nothing}>
      <p class="sentence" aria-live=${playing ? "off" : "polite"} aria-atomic="true"><span>${stage.sentence(step)}</span></p>
      ${(state.presenting && currentPanel(run)?.controls?.(step)) || stats(run.stats(step))}
      ${bare ? nothing : html`<div class="jumps">${run.jumps(step).map(jumpButton)}</div>${codeCard(run)}${panelCard(run)}`}
    </div>`;
}

function messages(): TemplateResult {
  const { alert, notice, opening } = state;
  const dismiss = (): void => {
    state.alert = undefined;
    redraw();
  };
  return html`<div class="messages">
    ${alert ? html`<div class="message refusal"><p role="alert" id="refusal">${alert.message()}</p>${iconButton("close", text().close, dismiss)}</div>` : nothing}
    <div role="status">${notice ? html`<p class="message">${notice()}</p>` : nothing}</div>
    ${opening ? html`<div class="message opening"><p>${text().preparing}</p>${progress(text().preparing, opening.done, opening.cancel)}</div>` : nothing}
  </div>`;
}

export function shell(): TemplateResult {
  const { run, step } = state;
  const mode = isEmbedded() ? "embedded" : state.presenting ? "presenting" : "";
  return html`<div class="page ${mode && `bare ${mode}`}">
    ${mode ? nothing : header()}
    <main class=${run?.problem.id ?? ""} data-method=${run?.fields.method ?? nothing} data-step=${run ? step : nothing} data-last-step=${run?.lastStep ?? nothing}>
      ${mode ? html`<h1 class="spoken">Boardwalk</h1>` : nothing}${isDialogOpen() ? nothing : messages()}${run ? workbench(run, mode !== "") : nothing}
    </main>
    ${dialog(messages)}
  </div>`;
}
