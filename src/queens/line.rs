//! The three lines along which a queen attacks the rows below her.

use crate::board::square::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum Line {
    /// │
    Column,
    /// ╱
    Rising,
    /// ╲
    Falling,
}

impl Line {
    pub const ALL: [Self; 3] = [Self::Column, Self::Rising, Self::Falling];

    /// The number that stays the same all along the line.
    pub fn key(self, Square { row, col }: Square) -> i32 {
        match self {
            Self::Column => col,
            Self::Rising => row + col,
            Self::Falling => row - col,
        }
    }

    /// The key, moved so that it starts at 0 and can index an array.
    pub fn slot(self, square: Square, n: usize) -> usize {
        let offset = if self == Self::Falling { n as i32 - 1 } else { 0 };
        (self.key(square) + offset) as usize
    }

    pub fn between(a: Square, b: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|line| line.key(a) == line.key(b))
    }
}

/// A queen that attacks a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Attack {
    /// Where the attacker stands.
    pub row: i32,
    pub col: i32,
    pub line: Line,
}

/// The squares of the queens whose columns are listed, from row 0 down.
pub fn squares(queens: &[u8]) -> impl Iterator<Item = Square> {
    queens.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()))
}

/// Every queen that attacks `square`, from row 0 down.
pub fn attacks(queens: &[u8], square: Square) -> impl Iterator<Item = Attack> {
    squares(queens).filter_map(move |queen| {
        Line::between(queen, square).map(|line| Attack { row: queen.row, col: queen.col, line })
    })
}
