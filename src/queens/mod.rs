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
