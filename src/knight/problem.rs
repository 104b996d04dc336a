//! A validated knight input.

use crate::board::square::Square;
use crate::error::{Error, Range};

const SIZES: Range = Range::new("n", 1, 100);
const MOVES: Range = Range::new("k", 0, 1000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    pub n: usize,
    pub k: usize,
    pub start: Square,
}

impl Problem {
    pub fn new<T: Into<f64>>(n: T, k: T, row: T, col: T) -> Result<Self, Error> {
        let n = SIZES.check(n)? as usize;
        let k = MOVES.check(k)? as usize;
        Ok(Self { n, k, start: Square::on_board(n, row, col)? })
    }

    pub fn moves(self) -> Range {
        Range::new("move", 0, self.k as u64)
    }

    pub fn start_index(self) -> usize {
        self.start.row as usize * self.n + self.start.col as usize
    }
}
