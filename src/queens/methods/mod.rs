//! The four ways to find the next square for a queen. All walk the same tree in the same order.

pub mod arrays;
pub mod bitmask;
pub mod scan;
pub mod sets;
pub mod testing;

use super::event::{Counts, Progress};
use super::tally::Tally;
use crate::board::size::Size;
use crate::board::square::Square;
use testing::Testing;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum QueensMethod {
    Scan,
    Sets,
    Arrays,
    Bitmask,
}

/// What a method does next in the row being filled.
pub enum Next {
    Test { col: u8, safe: bool, comparisons: u8 },
    Mask { free: u32 },
    Place { col: u8 },
    Backtrack,
}

/// A strategy for the next candidate, with whatever it must remember.
pub trait Candidates {
    fn next(&mut self) -> Next;
    fn place(&mut self, queen: Square);
    fn remove(&mut self, queen: Square);
    fn memory(&self) -> Memory;
}

/// A copy of a method's own data structure. Each array of three is in the order │ ╱ ╲.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Memory {
    Scan {
        columns: Vec<u8>,
    },
    Sets {
        keys: [Vec<i32>; 3],
    },
    Arrays {
        used: [Vec<bool>; 3],
    },
    /// `lowest` is `free & -free`, and `rest` is `free & (free - 1)`.
    Bitmask {
        masks: [u32; 3],
        free: u32,
        lowest: u32,
        rest: u32,
    },
}

impl QueensMethod {
    pub const NAMED: [(&str, Self); 4] = [
        ("scan", Self::Scan),
        ("sets", Self::Sets),
        ("arrays", Self::Arrays),
        ("bitmask", Self::Bitmask),
    ];

    pub fn candidates(self, size: Size) -> Box<dyn Candidates> {
        match self {
            Self::Scan => Box::new(Testing::<scan::Scan>::new(size)),
            Self::Sets => Box::new(Testing::<sets::Sets>::new(size)),
            Self::Arrays => Box::new(Testing::<arrays::Arrays>::new(size)),
            Self::Bitmask => Box::new(bitmask::Bitmask::new(size)),
        }
    }

    /// The progress after searching a whole subtree, short of taking back the queen at its top.
    pub fn after(self, progress: Progress, subtree: Tally, size: Size) -> Progress {
        let rows_entered = subtree.placements + 1 - subtree.solutions;
        let tests = if self == Self::Bitmask { 0 } else { rows_entered * size.get() as u64 };
        let looks = if self == Self::Bitmask { rows_entered } else { tests };
        let comparisons = if self == Self::Scan { subtree.comparisons } else { 0 };
        let before = progress.counts;
        Progress {
            step: progress.step + looks + 2 * subtree.placements + subtree.solutions,
            counts: Counts {
                tests: before.tests + tests,
                placements: before.placements + subtree.placements,
                removals: before.removals + subtree.placements,
                solutions: before.solutions + subtree.solutions,
                comparisons: before.comparisons + comparisons,
            },
        }
    }
}
