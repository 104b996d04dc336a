// A few labelled bars.

import { svg, type TemplateResult } from "lit-html";
import type { Area } from "../../player/ui/board.ts";

export interface Bar {
  label: string;
  value: string;
  /** From 0 to 1. */
  length: number;
  kind: string;
}

/** Each bar has its label and its value above it. */
export function bars({ x, y, width, height }: Area, all: Bar[]): TemplateResult[] {
  const pitch = Math.min(height / all.length, 92);
  const size = Math.min(19, pitch * 0.42);
  return all.map(({ label, value, length, kind }, place) => {
    const top = y + (height - pitch * all.length) / 2 + place * pitch;
    return svg`<g class=${kind} font-size=${size}>
      <text class="start" x=${x} y=${top + size * 0.6}>${label}</text>
      <text class="end strong" x=${x + width} y=${top + size * 0.6}>${value}</text>
      <rect fill="currentColor" x=${x} y=${top + size * 1.35} width=${length * width} height=${pitch * 0.24} rx="3" />
    </g>`;
  });
}
