import type { Unused } from "nowhere";

enum Cell {
  Empty = ".",
  Queen = "Q",
}

interface Square {
  row: number;
  col: number;
}

class Board {
  constructor(
    private readonly size: number,
    public queens: Square[] = [],
  ) {}

  draw(): string[] {
    return this.queens.map(({ col }) => Cell.Empty.repeat(col) + Cell.Queen + Cell.Empty.repeat(this.size - col - 1));
  }
}

export function f<T extends number>(n: T): string[] {
  const board = new Board(n);
  for (let row: number = 0; row < n; row++) {
    board.queens.push({ row, col: 0 } as Square);
    board.queens[row]!.col = (2 * row + 1) % n;
  }
  return board.draw();
}
