//! N-Queens by backtracking (LeetCode 51 lists the boards, 52 counts them).

pub mod count;
pub mod event;
pub mod index;
pub mod line;
pub mod methods;
pub mod plain;
pub mod run;
pub mod search;
pub mod study;
pub mod tally;
#[cfg(test)]
mod tests;

use crate::Error;
use crate::board::size::Size;

/// Every solution for `n` from 1 to 12, in search order and in LeetCode's form.
///
/// ```
/// let boards = boardwalk::solve_n_queens(4)?;
/// assert_eq!(boards[0], [".Q..", "...Q", "Q...", "..Q."]);
/// # Ok::<(), boardwalk::Error>(())
/// ```
pub fn solve_n_queens(n: u32) -> Result<Vec<Vec<String>>, Error> {
    Ok(plain::solutions(Size::to_list(n)?).iter().map(|columns| plain::rows(columns)).collect())
}

/// The number of solutions for `n` from 1 to 18, counted on one thread.
///
/// ```
/// assert_eq!(boardwalk::total_n_queens(10)?, 724);
/// # Ok::<(), boardwalk::Error>(())
/// ```
pub fn total_n_queens(n: u32) -> Result<u64, Error> {
    Ok(count::total(Size::to_count(n)?))
}
