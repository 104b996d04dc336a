//! Finding candidates by testing each square of the row, left to right.

use super::{Candidates, Memory, Next};
use crate::board::size::Size;
use crate::board::square::Square;

pub struct Verdict {
    pub safe: bool,
    /// The earlier queens that were looked at.
    pub comparisons: u8,
}

/// A way to know whether a square is attacked.
pub trait Checker {
    fn new(size: Size) -> Self;
    fn test(&self, square: Square) -> Verdict;
    fn place(&mut self, queen: Square);
    fn remove(&mut self, queen: Square);
    fn memory(&self) -> Memory;
}

pub struct Testing<C> {
    checker: C,
    size: Size,
    /// The next square to test.
    cursor: Square,
    /// The column that has just been found safe.
    found: Option<u8>,
}

impl<C: Checker> Testing<C> {
    pub fn new(size: Size) -> Self {
        Self { checker: C::new(size), size, cursor: Square::new(0, 0), found: None }
    }
}

impl<C: Checker> Candidates for Testing<C> {
    fn next(&mut self) -> Next {
        if let Some(col) = self.found.take() {
            return Next::Place { col };
        }
        let col = self.cursor.col as u8;
        if usize::from(col) == self.size.get() {
            return Next::Backtrack;
        }
        let Verdict { safe, comparisons } = self.checker.test(self.cursor);
        self.cursor.col += 1;
        self.found = safe.then_some(col);
        Next::Test { col, safe, comparisons }
    }

    fn place(&mut self, queen: Square) {
        self.checker.place(queen);
        self.cursor = Square { row: queen.row + 1, col: 0 };
    }

    fn remove(&mut self, queen: Square) {
        self.checker.remove(queen);
        self.cursor = Square { row: queen.row, col: queen.col + 1 };
    }

    fn memory(&self) -> Memory {
        self.checker.memory()
    }
}
