// What an interview answer in plain JavaScript looks like: the code that the ratios are against.

export function countQueens(n: number): number {
  const full = (1 << n) - 1;
  function search(cols: number, rising: number, falling: number): number {
    if (cols === full) return 1;
    let found = 0;
    for (let free = full & ~(cols | rising | falling); free !== 0; free &= free - 1) {
      const bit = free & -free;
      found += search(cols | bit, (rising | bit) >> 1, (falling | bit) << 1);
    }
    return found;
  }
  return search(0, 0, 0);
}

const DOWN = [-2, -2, -1, -1, 1, 1, 2, 2];
const RIGHT = [-1, 1, -2, 2, -2, 2, -1, 1];

/** Two tables of nested arrays, a fresh one for each move, and a bounds check for each jump. */
export function knightProbability(n: number, k: number, row: number, col: number): number {
  const zeros = (): number[][] => Array.from({ length: n }, () => Array(n).fill(0));
  let before = zeros();
  (before[row] as number[])[col] = 1;
  for (let move = 0; move < k; move++) {
    const after = zeros();
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        for (let jump = 0; jump < 8; jump++) {
          const toRow = r + (DOWN[jump] as number);
          const toCol = c + (RIGHT[jump] as number);
          if (toRow < 0 || toRow >= n || toCol < 0 || toCol >= n) continue;
          ((after[toRow] as number[])[toCol] as number) += ((before[r] as number[])[c] as number) / 8;
        }
      }
    }
    before = after;
  }
  return before.flat().reduce((sum, chance) => sum + chance, 0);
}
