// How a table's values become shades and labels. The scale follows the largest value in view,
// so a board with almost nothing left on it is as readable as a full one.

import { decimal, peak, type Table } from "../../engine/steps.ts";
import { brief, chance, count, scientific, superscript } from "../numbers.ts";
import { text } from "./words.ts";

export type Values = Pick<Table, "cells" | "exponent">;

export interface Scale {
  /** The value of the strongest shade. */
  peak: number;
  /** Short enough for a square. */
  label(value: number): string;
  /** In the same units, with three significant digits. */
  precise(value: number): string;
  top: string;
  unit: string;
}

/** Below 10^this, percentages would all be zeros. */
const LEAST_PERCENT_POWER = -3;

function short(value: number): string {
  if (value < 0.01) return "<.01";
  return value >= 1 ? String(Number(value.toPrecision(value >= 10 ? 3 : 2))) : value.toFixed(2);
}

export function probabilityScale({ cells, exponent }: Values): Scale {
  const most = peak(cells);
  const top = decimal(most, exponent);
  const { mantissa, power } = scientific(top, 15);
  if (power >= LEAST_PERCENT_POWER) {
    const label = (value: number): string => `${short(value * 100)}%`;
    return {
      peak: most,
      label,
      precise: (value) => `${chance(String(value * 100), 3)}%`,
      top: most ? label(most) : "",
      unit: "",
    };
  }
  return {
    peak: most,
    label: (value) => short((value / most) * mantissa),
    precise: (value) => chance(String((value / most) * mantissa), 3),
    top: short(mantissa),
    unit: `× 10${superscript(power)}`,
  };
}

export function crowdScale(crowd: Float64Array): Scale {
  const most = peak(crowd);
  return {
    peak: most,
    label: (value) => `×${brief(value)}`,
    precise: count,
    top: most ? brief(most) : "",
    unit: text().crowdUnit,
  };
}
