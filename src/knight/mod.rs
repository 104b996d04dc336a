//! The chance that a knight is still on the board after k random moves (LeetCode 688).

pub mod flow;
pub mod frame;
pub mod grid;
pub mod history;
pub mod methods;
pub mod problem;
pub mod run;
pub mod scaled;
pub mod study;
pub mod table;
#[cfg(test)]
mod tests;

use crate::Error;
use problem::Problem;

/// The chance that a knight starting on (`row`, `col`) of an `n`×`n` board is still on it after
/// `k` random moves. `n` is 1 to 100 and `k` is 0 to 1000. A chance too small for an `f64` gives 0.
///
/// ```
/// assert_eq!(boardwalk::knight_probability(8, 3, 0, 0)?, 0.125);
/// # Ok::<(), boardwalk::Error>(())
/// ```
pub fn knight_probability(n: u32, k: u32, row: u32, col: u32) -> Result<f64, Error> {
    Ok(table::answer(Problem::new(n, k, row, col)?).to_f64())
}
