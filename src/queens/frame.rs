//! What a queens run reports about one step.

use super::event::{Counts, Event, Progress};
use super::search::Search;

/// A search as it stands after one step. Step 0 is the state before any work.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    event: Event,
    queens: Vec<u8>,
    progress: Progress,
}

impl Frame {
    pub(crate) fn of(search: &Search) -> Self {
        Self {
            event: search.event.clone(),
            queens: search.queens.clone(),
            progress: search.progress,
        }
    }

    /// Its number in the run.
    pub fn step(&self) -> u64 {
        self.progress.step
    }

    /// What happened in this step.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// The column of each placed queen, from row 0 down.
    pub fn queens(&self) -> &[u8] {
        &self.queens
    }

    /// The work done, this step included.
    pub fn counts(&self) -> Counts {
        self.progress.counts
    }
}
