//! The engine of Boardwalk: the knight's probability of staying on a chessboard (LeetCode 688)
//! and N-Queens (LeetCode 51 and 52). Row 0 is the top row and column 0 the left column.
//!
//! ```
//! assert_eq!(boardwalk::knight_probability(3, 2, 0, 0)?, 0.0625);
//! assert_eq!(boardwalk::total_n_queens(8)?, 92);
//! # Ok::<(), boardwalk::Error>(())
//! ```

// Most of the engine is reached only through the two wasm modules, and each uses a part of it.
#![cfg_attr(not(all(feature = "_steps", feature = "_tools")), allow(dead_code))]

mod answers;
mod board;
mod error;
pub mod knight;
#[cfg(any(test, feature = "_tools"))]
mod paste;
pub mod queens;
#[cfg(test)]
mod seeded;
#[cfg(feature = "_js")]
mod wasm;

pub use answers::{knight_probability, solve_n_queens, total_n_queens};
pub use error::Error;
