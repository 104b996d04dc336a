//! The ways to work out the knight's chance. Each file says what one step of its method is.

pub mod bfs;
mod moves;
pub mod schedule;
mod squares;

use super::frame::Frame;
use super::history::History;
use super::problem::Problem;
use schedule::Place;

/// A way to work out the answer, which also decides what one step is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"), tsify(rename = "KnightMethod"))]
#[non_exhaustive]
pub enum Method {
    /// Dynamic programming. A step is one whole move.
    Moves,
    /// Dynamic programming. In a step, one square that holds probability sends its eighths.
    Squares,
    /// Breadth-first search, with one queue entry for each walk. In a step, one walk leaves the
    /// queue and its extensions on the board join it. It stops before passing a million walks.
    Bfs,
}

impl Method {
    /// Every method. More may be added.
    pub const ALL: &[Self] = &[Self::Moves, Self::Squares, Self::Bfs];

    /// Its name in links and in JavaScript, such as `"bfs"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Squares => "squares",
            Self::Bfs => "bfs",
        }
    }

    pub(crate) fn model(self, problem: Problem) -> Box<dyn Forward> {
        match self {
            Self::Moves => Box::new(moves::Moves),
            Self::Squares => Box::new(squares::Squares),
            Self::Bfs => Box::new(bfs::Bfs::new(problem)),
        }
    }
}

/// The steps of a method that carries probability forwards, one move after another.
pub trait Forward: Send + Sync {
    /// How many steps the move after `made` whole moves takes.
    fn steps_in_move(&self, history: &History, made: usize) -> u64;

    /// The step at which it ends, given the one that would complete the last move.
    fn last_step(&mut self, planned: u64) -> u64 {
        planned
    }

    fn frame(&mut self, history: &History, place: Place) -> Frame;
}
