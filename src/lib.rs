//! The engine of Boardwalk: the knight's probability of staying on a chessboard (LeetCode 688)
//! and N-Queens (LeetCode 51 and 52). Row 0 is the top row and column 0 the left column.
//!
//! ```
//! assert_eq!(boardwalk::knight_probability(3, 2, 0, 0)?, 0.0625);
//! assert_eq!(boardwalk::total_n_queens(8)?, 92);
//! # Ok::<(), boardwalk::Error>(())
//! ```
//!
//! The modules [`knight`] and [`queens`] give every step on the way to those answers.

#![warn(missing_docs)]

mod answers;
mod board;
mod error;
#[cfg(any(test, feature = "_judge"))]
mod judge;
pub mod knight;
mod limits;
#[cfg(any(test, feature = "_tools"))]
mod paste;
pub mod queens;
#[cfg(test)]
mod seeded;
#[cfg(any(test, feature = "_tools", feature = "_judge"))]
mod source;
#[cfg(any(test, feature = "_judge"))]
mod trace;
#[cfg(feature = "_js")]
mod wasm;

pub use answers::{knight_probability, solve_n_queens, total_n_queens};
pub use error::Error;
