//! The chance that a knight is still on the board after k random moves (LeetCode 688), step by step.
//!
//! A [`Run`] is one [`Problem`] under one [`Method`], and gives a [`Frame`] for any step.
//!
//! ```
//! use boardwalk::knight::{Method, Problem, Run};
//!
//! let mut run = Run::new(Problem::new(3, 2, 0, 0)?, Method::Moves)?;
//! let chances: Vec<f64> = run.frames().map(|frame| frame.on_board().to_f64()).collect();
//! assert_eq!(chances, [1.0, 0.25, 0.0625]);
//! # Ok::<(), boardwalk::Error>(())
//! ```

pub(crate) mod calls;
mod event;
pub(crate) mod flow;
pub(crate) mod frame;
pub(crate) mod grid;
pub(crate) mod history;
pub(crate) mod methods;
pub(crate) mod problem;
mod run;
pub(crate) mod scaled;
pub(crate) mod study;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub use event::Event;
pub use frame::{Frame, Probability};
pub use methods::Method;
pub use problem::Problem;
pub use run::Run;
