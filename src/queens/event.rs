//! What happens in one step of the search, and the running totals.

use super::line::Attack;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(tag = "kind", rename_all = "camelCase"))]
pub enum QueensEvent {
    Start,
    Test {
        row: u8,
        col: u8,
        safe: bool,
        attackers: Vec<Attack>,
    },
    /// `free` lists the columns that no queen attacks.
    Mask {
        row: u8,
        free: Vec<u8>,
    },
    Place {
        row: u8,
        col: u8,
    },
    /// `number` counts from 1.
    Solution {
        number: u64,
    },
    Remove {
        row: u8,
        col: u8,
    },
    Done,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Counts {
    pub tests: u64,
    pub placements: u64,
    pub removals: u64,
    pub solutions: u64,
    /// The earlier queens that `scan` has looked at.
    pub comparisons: u64,
}

/// How far a search has come. Every field only grows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub step: u64,
    pub counts: Counts,
}

impl Progress {
    /// The events so far that every method has in common.
    pub fn shared_events(self) -> u64 {
        self.counts.placements + self.counts.removals + self.counts.solutions
    }
}
