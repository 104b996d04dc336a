// The two ends of the BFS queue, and the ledger of one square's eight jumps.

import { svg, type TemplateResult } from "lit-html";
import type { Entry, Flow, Queue } from "../../engine/steps.ts";
import { chance, count, superscript } from "../numbers.ts";
import type { Area } from "../ui/board.ts";
import { text } from "./words.ts";

export const STRIP_HEIGHT = 58;
const CARD_WIDTH = 54;

interface Card {
  title: string;
  detail: string;
  kind: string;
}

function strip({ x, y, width }: Area, heading: string, cards: Card[], places: number): TemplateResult {
  const pitch = width / places;
  const size = (label: string, most: number): number => Math.min(most, (pitch - 6) / (0.6 * label.length));
  const card = ({ title, detail, kind }: Card, place: number): TemplateResult => {
    const middle = x + (place + 0.5) * pitch;
    return svg`<g class="cell ${kind}">
      <rect x=${x + place * pitch + 1.5} y=${y + 20} width=${pitch - 3} height=${STRIP_HEIGHT - 22} rx="5" />
      <text class="ink" x=${middle} y=${y + 31} font-size=${size(title, 12)}>${title}</text>
      <text x=${middle} y=${y + 46} font-size=${size(detail, 10)}>${detail}</text>
    </g>`;
  };
  return svg`<text class="heading start" x=${x + 2} y=${y + 9}>${heading}</text>${cards.map(card)}`;
}

export function drawQueue(area: Area, { front, back, length }: Queue): TemplateResult {
  const places = Math.min(15, Math.floor(area.width / CARD_WIDTH));
  const card = ({ square, moves, fresh }: Entry): Card => ({
    title: `${square.row},${square.col}`,
    detail: moves > 4 ? `1/8${superscript(moves)}` : `1/${8 ** moves}`,
    kind: fresh ? "fresh" : "",
  });
  const all = [...front, ...back].map(card);
  const [head, tail] = [Math.floor((places - 1) / 2), Math.ceil((places - 1) / 2)];
  const cards =
    length <= places ? all : [...all.slice(0, head), { title: "…", detail: "", kind: "bare" }, ...all.slice(-tail)];
  return strip(area, text().queue(count(length)), cards, places);
}

export function drawLedger(area: Area, jumps: Flow[], eighth: string): TemplateResult {
  const card = ({ to, onBoard }: Flow): Card =>
    onBoard
      ? { title: `${to.row},${to.col}`, detail: "+1/8", kind: "fresh" }
      : { title: "✕", detail: text().off, kind: "bad" };
  return strip(area, text().ledger(chance(eighth)), jumps.map(card), jumps.length);
}
