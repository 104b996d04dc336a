//! What a knight run reports about one step.

use super::grid::Grid;
use super::scaled::Scaled;
use crate::board::square::Square;

/// The tables of a step. They travel to JavaScript as typed arrays, beside the facts.
pub struct Tables {
    /// Where the probability is now. In the middle of a move, what has not yet been sent and what
    /// has arrived lie on opposite colours, so one table shows both.
    pub now: Grid,
    /// The table that this move reads from. `moves` has none at step 0, and `bfs` never has one.
    pub before: Option<Grid>,
    /// For `squares`, the table being filled, with the exponent of `before`.
    pub after: Option<Vec<f64>>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub struct KnightFacts {
    pub step: u64,
    /// The move that this step belongs to; 0 at step 0.
    #[cfg_attr(feature = "_js", serde(rename = "move"))]
    pub moves: usize,
    pub on_board: Scaled,
    pub fell_off: Scaled,
    /// What this step alone lost.
    pub fell_now: Scaled,
    /// The squares that held probability when this move began.
    pub senders: usize,
    pub sender: Option<Sender>,
    pub queue: Option<Queue>,
}

/// The square, or the walk, that sends its eighths in this step.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Sender {
    pub square: Square,
    pub probability: Scaled,
    pub eighth: Scaled,
    /// How many of its jumps leave the board.
    pub exits: usize,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub struct Queue {
    pub length: usize,
    /// The first and the last few entries. They do not overlap.
    pub front: Vec<Entry>,
    pub back: Vec<Entry>,
    /// The square with the most entries, and how many it has.
    pub busiest: Option<(Square, u32)>,
    /// Set on the last frame of a run that hit the limit: the length after all k moves.
    pub would_reach: Option<Scaled>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Entry {
    pub square: Square,
    pub moves: u16,
    /// Whether it joined in this step.
    pub fresh: bool,
}
