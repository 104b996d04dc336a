// Statistics, and the lines that the benchmark prints.

/**
 * @param {number[]} values
 * @param {number} share From 0 to 1.
 * @returns {number}
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);

/** @type {(value: number) => string} */
export const rounded = (value) => String(Number(value.toPrecision(3)));

/** @type {(measure: string, result: string) => void} */
export const print = (measure, result) => console.log(`${measure.padEnd(52)} ${result}`);

/**
 * Prints the median and the range of the ratios, each taken within one round.
 * @param {string} measure
 * @param {number[]} tops
 * @param {number[]} bottoms
 */
export function printRatio(measure, tops, bottoms) {
  const ratios = tops.map((top, round) => top / (bottoms[round] ?? Number.NaN));
  const range = `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`;
  print(
    measure,
    `${rounded(median(ratios))}× (${range}); ${rounded(median(tops))} ms / ${rounded(median(bottoms))} ms`,
  );
}
