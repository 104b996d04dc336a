//! Counting solutions quickly (LeetCode 52). `docs/counting.md` explains it with pictures.
//!
//! The board is cut into quadrants. `quadrant` lists every filling of one, `half` joins two into
//! the top or bottom half, and `matching` counts the pairs of halves that fit, 128 at a time.
//! `plan` leaves out what symmetry makes redundant, and splits the rest into independent jobs.

mod half;
#[cfg(any(test, feature = "_tools"))]
pub mod ladder;
mod layout;
mod matching;
pub mod plan;
mod quadrant;
#[cfg(test)]
mod tests;

use crate::board::size::Size;
use half::Half;
use matching::Matcher;
use plan::{Job, Plan};
use quadrant::{Fillings, Quadrant};

/// The tables and scratch space for counting one size of board.
pub struct Counter {
    pub plan: Plan,
    fillings: Fillings,
    top: Half,
    bottom: Half,
    matcher: Matcher,
}

impl Counter {
    pub fn new(size: Size) -> Self {
        let plan = Plan::new(size);
        let (fillings, matcher) = (Fillings::new(&plan), Matcher::new(plan.half));
        Self { plan, fillings, top: Half::default(), bottom: Half::default(), matcher }
    }

    /// This job's share of the solutions, with their symmetric images.
    pub fn count(&mut self, job: Job) -> u64 {
        let Self { plan, fillings, top, bottom, matcher } = self;
        let [tops, bottoms] = layout::under(job.cross, fillings, plan);
        let mut total = 0;
        for split in plan.splits(job) {
            let columns = |quadrants: [Quadrant; 2]| {
                quadrants.map(|quadrant| plan.columns(job.cross, split, quadrant))
            };
            top.join(&tops, columns(Quadrant::TOP), split.limit, plan);
            bottom.join(&bottoms, columns(Quadrant::BOTTOM), split.limit, plan);
            total += split.images * matcher.weighted_pairs(top, bottom);
        }
        total
    }
}

pub fn total(size: Size) -> u64 {
    let mut counter = Counter::new(size);
    counter.plan.jobs().into_iter().map(|job| counter.count(job)).sum()
}
