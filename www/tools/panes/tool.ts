// One pane beside the board, while presenting or embedded.

import { html } from "lit-html";
import { state } from "../../player/state.ts";
import type { Tool } from "../../player/tool.ts";
import { sized } from "../../player/ui/sized.ts";
import { chosenPane, ownPane, pane, panePicker } from "./choice.ts";
import { PANES } from "./panes.ts";

import "./pane.css";

export const panes: Tool = {
  keys: ({ view }) => (view ? (view.id === "code" ? [ownPane] : []) : [pane]),
  paneChoices: panePicker,
  pane(run) {
    const [name, { step }] = [chosenPane(), state];
    return (
      name &&
      html`<div class="pane" data-pane=${name}>${sized((box) => PANES[name].view(({ draw }) => draw(run, step, box)))}</div>`
    );
  },
};
