//! A knight run: one problem under one method, open at any step.

use super::frame::{Frame, Probability};
use super::history::History;
use super::methods::schedule::Schedule;
use super::methods::{Forward, Method};
use super::problem::Problem;
use crate::error::{Error, Range};
use std::fmt;

/// One problem under one method. A frame depends only on these and on its step, so steps can be
/// asked for in any order.
///
/// ```
/// use boardwalk::knight::{Method, Problem, Run};
///
/// let mut run = Run::new(Problem::new(8, 5, 3, 3)?, Method::Squares)?;
/// assert_eq!(run.last_step(), 100);
/// let first = run.frame(1)?;
/// assert_eq!(first.cell(1, 2).map(|cell| cell.to_f64()), Some(0.125));
/// # Ok::<(), boardwalk::Error>(())
/// ```
pub struct Run {
    pub(crate) history: History,
    pub(crate) schedule: Schedule,
    method: Method,
    model: Box<dyn Forward>,
}

impl Run {
    /// Prepares every step.
    ///
    /// # Errors
    ///
    /// If the problem is too large for the method.
    pub fn new(problem: Problem, method: Method) -> Result<Self, Error> {
        let (history, mut model) = (History::new(problem), method.model(problem));
        Ok(Self { schedule: Schedule::new(&mut *model, &history), history, method, model })
    }

    /// The problem that it solves.
    pub fn problem(&self) -> Problem {
        self.history.problem
    }

    /// The method that it follows.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The chance of being on the board after all k moves, even if the method stops short of it.
    pub fn answer(&self) -> Probability {
        Probability(self.history.answer())
    }

    /// Steps run from 0 to this one.
    pub fn last_step(&self) -> u64 {
        self.schedule.last_step
    }

    pub(crate) fn steps(&self) -> Range {
        Range::new("step", 0, self.last_step())
    }

    /// Seeks to a step. The run is borrowed mutably because it keeps its place, which makes the
    /// next step quick.
    ///
    /// # Errors
    ///
    /// If `step` is beyond [`last_step`](Self::last_step).
    pub fn frame(&mut self, step: u64) -> Result<Frame, Error> {
        let step = self.steps().check_whole(step)?;
        Ok(self.frame_at(step))
    }

    /// Every frame, from step 0 to the last.
    pub fn frames(&mut self) -> impl Iterator<Item = Frame> {
        (0..=self.last_step()).map(|step| self.frame_at(step))
    }

    fn frame_at(&mut self, step: u64) -> Frame {
        self.model.frame(&self.history, self.schedule.place(step))
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = out.debug_struct("Run");
        fields
            .field("problem", &self.problem())
            .field("method", &self.method)
            .finish_non_exhaustive()
    }
}
