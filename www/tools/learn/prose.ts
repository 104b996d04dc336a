// Draws a lesson's text, with the engine's numbers filled in.

import { html, nothing } from "lit-html";
import { formatLink, patched } from "../../player/link.ts";
import { isEmbedded } from "../../player/settings.ts";
import { state } from "../../player/state.ts";
import { sameSquare, squareId } from "../../player/ui/board.ts";
import type { Prose } from "./content.ts";
import type { Facts } from "./figure.ts";

function fill(text: string, facts: Facts): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (facts[name] === undefined) throw new Error(`a lesson names {${name}}, which its figure does not give`);
    return String(facts[name]);
  });
}

function withPowers(text: string): unknown {
  return text.split(/\^(\w+)/).map((piece, place) => (place % 2 ? html`<sup>${piece}</sup>` : piece));
}

/**
 * A link goes to another site or to Your code, names a square, or gives its words the colour of an idea. The last two
 * light the board.
 */
function link(to: string, content: unknown): unknown {
  if (to.startsWith("https:")) return html`<a href=${to} target="_blank" rel="noopener">${content}</a>`;
  if (to === "code")
    return html`<a href=${formatLink({ route: `${state.page?.problem.id}/code`, fields: patched(state.settings, { embed: undefined }) })} target=${isEmbedded() ? "_blank" : nothing}>${content}</a>`;
  const [row, col] = /^square:(\d+)\.(\d+)$/.exec(to)?.slice(1).map(Number) ?? [];
  if (row === undefined || col === undefined)
    return html`<b class=${to} data-lights=${/column|rising|falling/.test(to) ? to : nothing}>${content}</b>`;
  const lit = sameSquare({ row, col }, state.cursor?.square);
  return html`<b class="square ${lit ? "lit" : ""}" data-lights=${squareId({ row, col })}>${content}</b>`;
}

export function draw(prose: Prose, facts: Facts): unknown {
  return prose.map((part) => {
    if (typeof part === "string") return withPowers(fill(part, facts));
    const content = draw(part.parts, facts);
    if (part.kind === "link") return link(part.to ?? "", content);
    if (part.kind === "code") return html`<code>${content}</code>`;
    if (part.kind === "strong") return html`<b>${content}</b>`;
    return part.kind === "list" ? html`<ul>${content}</ul>` : html`<li>${content}</li>`;
  });
}

export function plain(prose: Prose, facts: Facts): string {
  return prose.map((part) => (typeof part === "string" ? fill(part, facts) : plain(part.parts, facts))).join("");
}
