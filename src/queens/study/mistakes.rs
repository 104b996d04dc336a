//! The classic N-Queens bugs, as solvers that really have them.

use super::check::{self, Fault};
use crate::board::size::Size;
use crate::board::square::Square;
use crate::queens::line::{Line, squares};
use crate::queens::methods::bitmask::{Masks, bits, column};
use crate::queens::plain;

/// The placements after which a buggy solver is given up on: about half a second.
const PATIENCE: u64 = 40_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum QueensMistake {
    PreviousRowOnly,
    RisingOnly,
    FallingOnly,
    NoDiagonals,
    /// `abs(row - col)` as the key of the falling diagonal.
    AbsoluteKey,
    /// Lines stay marked after their queen is taken back.
    NeverUnmarked,
    StopsAtFirst,
}

use QueensMistake::*;
const ALL: [QueensMistake; 7] = [
    PreviousRowOnly,
    RisingOnly,
    FallingOnly,
    NoDiagonals,
    AbsoluteKey,
    NeverUnmarked,
    StopsAtFirst,
];

/// A search that has one mistake in it.
struct Buggy<'a> {
    mistake: QueensMistake,
    size: Size,
    queens: Vec<u8>,
    /// For `NeverUnmarked`, every queen ever placed.
    ever: Vec<Square>,
    patience: u64,
    /// Is shown each board, and says whether to go on.
    found: &'a mut dyn FnMut(&[u8]) -> bool,
}

impl Buggy<'_> {
    fn free(&self, masks: Masks) -> u32 {
        let last = self.queens.last().map_or(0, |col| 1u32 << col);
        let seen = match self.mistake {
            PreviousRowOnly => Masks { rising: last >> 1, falling: last << 1, ..masks },
            RisingOnly => Masks { falling: 0, ..masks },
            FallingOnly => Masks { rising: 0, ..masks },
            NoDiagonals => Masks { rising: 0, falling: 0, ..masks },
            AbsoluteKey | NeverUnmarked | StopsAtFirst => masks,
        };
        seen.free(self.size)
    }

    /// Whether the mistake rules out a square that is really safe.
    fn wrongly_rejects(&self, square: Square) -> bool {
        match self.mistake {
            AbsoluteKey => squares(&self.queens)
                .any(|queen| Line::Falling.key(queen) == -Line::Falling.key(square)),
            NeverUnmarked => self.ever.iter().any(|&queen| Line::between(queen, square).is_some()),
            _ => false,
        }
    }

    /// False once the search has been stopped.
    fn search(&mut self, masks: Masks) -> bool {
        if self.queens.len() == self.size.get() {
            return (self.found)(&self.queens) && self.mistake != StopsAtFirst;
        }
        bits(self.free(masks)).all(|bit| {
            let square = Square::new(self.queens.len(), column(bit).into());
            if self.wrongly_rejects(square) {
                return true;
            }
            self.ever.extend((self.mistake == NeverUnmarked).then_some(square));
            self.patience = self.patience.saturating_sub(1);
            self.queens.push(column(bit));
            let goes_on = self.patience > 0 && self.search(masks.below(bit));
            self.queens.pop();
            goes_on
        })
    }
}

impl QueensMistake {
    /// False if it ran out of patience.
    fn solve(self, size: Size, found: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        let mut buggy = Buggy {
            mistake: self,
            size,
            queens: Vec::new(),
            ever: Vec::new(),
            patience: PATIENCE,
            found,
        };
        buggy.search(Masks::default());
        buggy.patience > 0
    }

    fn boards(self, size: Size) -> Vec<Vec<u8>> {
        let mut boards = Vec::new();
        self.solve(size, &mut |board| {
            boards.push(board.to_vec());
            true
        });
        boards
    }

    /// Whether it finds `count` boards and, if `sorted` boards are given, exactly those.
    fn gives(self, size: Size, count: u64, sorted: Option<&[Vec<u8>]>) -> bool {
        let (mut found, mut agrees) = (0, true);
        let finished = self.solve(size, &mut |board| {
            agrees = found < count && sorted.is_none_or(|boards| boards[found as usize] == board);
            found += 1;
            agrees
        });
        finished && agrees && found == count
    }

    fn smallest_failure(self) -> Option<QueensBug> {
        (1..=8).filter_map(|n| Size::to_list(n).ok()).find_map(|size| {
            let (given, right, n) = (self.boards(size), plain::solutions(size), size.get());
            let board = given
                .iter()
                .find(|board| !right.contains(board))
                .or_else(|| right.iter().find(|board| !given.contains(board)))?;
            let queens: Vec<Square> = squares(board).collect();
            Some(QueensBug {
                mistake: self,
                n,
                gives: given.len(),
                right: right.len(),
                fault: check::fault(&queens, n),
                queens,
            })
        })
    }
}

/// A mistake, with the smallest board that exposes it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct QueensBug {
    pub mistake: QueensMistake,
    pub n: usize,
    pub gives: usize,
    pub right: usize,
    /// The first board that it wrongly accepts. If there is no `fault`, the first solution that it loses.
    pub queens: Vec<Square>,
    pub fault: Option<Fault>,
}

fn matching(gives: impl Fn(QueensMistake) -> bool) -> Vec<QueensBug> {
    ALL.into_iter()
        .filter(|&mistake| gives(mistake))
        .filter_map(QueensMistake::smallest_failure)
        .collect()
}

/// The mistakes that reproduce a wrong count.
pub fn behind_count(size: Size, count: u64) -> Vec<QueensBug> {
    matching(|mistake| mistake.gives(size, count, None))
}

/// The mistakes that reproduce a wrong list of boards, in any order.
pub fn behind_boards(size: Size, boards: &[Vec<Square>]) -> Vec<QueensBug> {
    let one_per_row =
        |board: &Vec<Square>| board.iter().map(|queen| queen.row).eq(0..size.get() as i32);
    let mut sorted: Vec<Vec<u8>> = boards.iter().map(|board| check::columns(board)).collect();
    sorted.sort_unstable();
    matching(|mistake| {
        boards.iter().all(one_per_row) && mistake.gives(size, sorted.len() as u64, Some(&sorted))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::tests::size;

    fn names(bugs: &[QueensBug]) -> Vec<QueensMistake> {
        bugs.iter().map(|bug| bug.mistake).collect()
    }

    #[test]
    fn each_known_wrong_count_is_traced_to_its_mistake() {
        assert_eq!(names(&behind_count(size(5), 14)), [PreviousRowOnly]);
        assert_eq!(names(&behind_count(size(4), 7)), [RisingOnly, FallingOnly]);
        assert_eq!(names(&behind_count(size(4), 0)), [AbsoluteKey, NeverUnmarked]);
        assert_eq!(names(&behind_count(size(5), 120)), [NoDiagonals]);
        assert_eq!(names(&behind_count(size(8), 1)), [StopsAtFirst]);
        assert_eq!(names(&behind_count(size(8), 91)), []);
    }

    #[test]
    fn boards_tell_which_diagonal_was_forgotten() {
        let boards: Vec<Vec<Square>> =
            RisingOnly.boards(size(4)).iter().rev().map(|board| squares(board).collect()).collect();
        assert!(boards.contains(&squares(&[0, 1, 2, 3]).collect()));
        assert_eq!(names(&behind_boards(size(4), &boards)), [RisingOnly]);
    }

    #[test]
    fn each_mistake_comes_with_the_smallest_board_that_exposes_it() {
        let late = PreviousRowOnly.smallest_failure().unwrap();
        assert_eq!(
            (late.n, late.gives, late.right, check::columns(&late.queens)),
            (5, 14, 10, vec![1, 3, 0, 4, 2])
        );
        let lost = AbsoluteKey.smallest_failure().unwrap();
        assert_eq!(
            (lost.n, lost.gives, lost.fault, check::columns(&lost.queens)),
            (4, 0, None, vec![1, 3, 0, 2])
        );
    }
}
