//! N-Queens by backtracking (LeetCode 51 lists the boards, 52 counts them), step by step.
//!
//! A [`Run`] is one board size under one [`Method`], and gives a [`Frame`] for any step.
//!
//! ```
//! use boardwalk::queens::{Event, Method, Run};
//!
//! let run = Run::new(4, Method::Bitmask)?;
//! let solved = run.frames().filter(|frame| matches!(frame.event(), Event::Solution { .. }));
//! let boards: Vec<_> = solved.map(|frame| frame.queens().to_vec()).collect();
//! assert_eq!(boards, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! # Ok::<(), boardwalk::Error>(())
//! ```

pub(crate) mod count;
mod event;
mod frame;
pub(crate) mod index;
pub(crate) mod line;
mod methods;
pub(crate) mod plain;
mod run;
mod search;
pub(crate) mod seek;
pub(crate) mod study;
pub(crate) mod tally;
#[cfg(test)]
mod tests;

pub use event::{Counts, Event};
pub use frame::Frame;
pub use line::{Attack, Line};
pub use methods::Method;
pub use run::Run;
