//! A queens run: one method on one index, open at any step.
//!
//! No trace is recorded. A seek runs the real method from step 0, and after each placement asks
//! the index whether the target lies below that queen. If not, it passes over her whole subtree.

use super::event::{Progress, QueensEvent};
use super::index::Index;
use super::methods::QueensMethod;
use super::search::Search;
use super::tally::Tally;

pub struct Run<'a> {
    pub index: &'a mut Index,
    pub method: QueensMethod,
}

/// The kinds of step that the page can jump to. A listing has a line for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "_js", serde(rename_all = "camelCase"))]
pub enum Hit {
    Start,
    Test,
    Mask,
    Place,
    Solution,
    Remove,
    Done,
}

impl Hit {
    pub const NAMED: [(&str, Self); 7] = [
        ("start", Self::Start),
        ("test", Self::Test),
        ("mask", Self::Mask),
        ("place", Self::Place),
        ("solution", Self::Solution),
        ("remove", Self::Remove),
        ("done", Self::Done),
    ];

    pub fn of(event: &QueensEvent) -> Self {
        match event {
            QueensEvent::Start => Self::Start,
            QueensEvent::Test { .. } => Self::Test,
            QueensEvent::Mask { .. } => Self::Mask,
            QueensEvent::Place { .. } => Self::Place,
            QueensEvent::Solution { .. } => Self::Solution,
            QueensEvent::Remove { .. } => Self::Remove,
            QueensEvent::Done => Self::Done,
        }
    }
}

impl Run<'_> {
    pub fn after(&self, progress: Progress, subtree: Tally) -> Progress {
        self.method.after(progress, subtree, self.index.size)
    }

    /// The progress at the last step.
    pub fn end(&self) -> Progress {
        let searched = self.after(Progress::default(), self.index.root());
        Progress { step: searched.step + 1, ..searched }
    }

    /// Runs until `arrived`. After each placement, `lies_beyond` is shown the queens and the
    /// progress at the end of their subtree, and says whether to pass over it.
    fn descend(
        &mut self,
        arrived: &dyn Fn(&Search) -> bool,
        lies_beyond: &dyn Fn(&[u8], Progress) -> bool,
    ) -> Search {
        let mut search = Search::new(self.index.size, self.method);
        while !arrived(&search) && !search.is_done() {
            if let QueensEvent::Place { .. } = search.event {
                let subtree = self.index.subtree(&search.queens);
                let after = self.after(search.progress, subtree);
                if lies_beyond(&search.queens, after) {
                    search.skip_subtree(after);
                    continue;
                }
            }
            search.step();
        }
        search
    }

    /// The first step at which a growing `measure` reaches `target`, or else the last step.
    pub fn seek_by(&mut self, measure: &dyn Fn(Progress) -> u64, target: u64) -> Search {
        self.descend(&|search| measure(search.progress) >= target, &|_, after| {
            measure(after) < target
        })
    }

    pub fn seek(&mut self, step: u64) -> Search {
        self.seek_by(&|progress| progress.step, step)
    }

    /// The step that finds a solution, counted from 1.
    pub fn seek_solution(&mut self, number: u64) -> Search {
        self.seek_by(&|progress| progress.counts.solutions, number)
    }

    /// The step that places the last queen of `path`, or the last step if it is not in the tree.
    pub fn seek_path(&mut self, path: &[u8]) -> Search {
        self.descend(&|search| search.queens == path, &|queens, _| !path.starts_with(queens))
    }

    /// The step of this method that shows the same place as `step` does under `other`.
    pub fn step_matching(&mut self, other: QueensMethod, step: u64) -> u64 {
        if (other == QueensMethod::Bitmask) == (self.method == QueensMethod::Bitmask) {
            return step;
        }
        let there = Run { index: self.index, method: other }.seek(step);
        if there.is_done() {
            return self.end().step;
        }
        let here = self.seek_by(&Progress::shared_events, there.progress.shared_events());
        let looking = matches!(Hit::of(&there.event), Hit::Test | Hit::Mask);
        let entering = matches!(Hit::of(&here.event), Hit::Start | Hit::Place);
        here.progress.step + u64::from(looking && entering)
    }

    /// The step that takes back the lowest queen on the board, or the last step if there is none.
    pub fn past_subtree(&mut self, step: u64) -> u64 {
        let queens = self.seek(step).queens;
        let placed = self.seek_path(&queens).progress;
        let subtree = self.index.subtree(&queens);
        self.after(placed, subtree).step + 1
    }

    /// The nearest step of a kind, strictly after or strictly before `step`.
    pub fn nearest(&mut self, hit: Hit, step: u64, forward: bool) -> Option<u64> {
        let end = self.end();
        let mut here = self.seek(step);
        let found = match hit {
            Hit::Start => 0,
            Hit::Done => end.step,
            Hit::Solution => {
                let so_far = here.progress.counts.solutions;
                let on_one = u64::from(Hit::of(&here.event) == Hit::Solution);
                let number = if forward { so_far + 1 } else { so_far - on_one };
                let exists = (1..=end.counts.solutions).contains(&number);
                exists.then(|| self.seek_solution(number).progress.step)?
            }
            Hit::Test if self.method == QueensMethod::Bitmask => return None,
            Hit::Mask if self.method != QueensMethod::Bitmask => return None,
            // The remaining kinds are never more than n² steps apart.
            _ if forward => loop {
                if here.is_done() {
                    return None;
                }
                here.step();
                if Hit::of(&here.event) == hit {
                    break here.progress.step;
                }
            },
            _ => (0..step).rev().find(|&earlier| Hit::of(&self.seek(earlier).event) == hit)?,
        };
        (if forward { found > step } else { found < step }).then_some(found)
    }

    /// How many solutions fall in each of `buckets` equal stretches of the run. A subtree much
    /// narrower than a bucket is counted at its middle, so that large boards stay in the index.
    pub fn solution_density(&mut self, buckets: usize) -> Vec<f64> {
        let mut density = vec![0.0; buckets];
        let width = (self.end().step + 1) as f64 / buckets as f64;
        let mut pending = vec![(Vec::new(), 0, self.index.root())];
        while let Some((path, placed_at, subtree)) = pending.pop() {
            let span = self.span(subtree);
            let bucket = |step: u64| (step as f64 / width) as usize;
            let in_one = bucket(placed_at + 1) == bucket(placed_at + span);
            if in_one || (span as f64) < width / 8.0 {
                density[bucket(placed_at + span.div_ceil(2))] += subtree.solutions as f64;
                continue;
            }
            for (col, step, child) in self.children_with_steps(&path, placed_at) {
                if child.solutions > 0 {
                    pending.push(([&path[..], &[col]].concat(), step, child));
                }
            }
        }
        density
    }

    /// The steps between placing a subtree's top queen and taking her back.
    pub fn span(&self, subtree: Tally) -> u64 {
        self.after(Progress::default(), subtree).step
    }

    /// The children of the node placed at `placed_at`, each with the step that places it.
    pub fn children_with_steps(&mut self, path: &[u8], placed_at: u64) -> Vec<(u8, u64, Tally)> {
        let mut siblings_steps = 0;
        let children = self.index.children(path).into_iter();
        children
            .map(|(col, subtree)| {
                let looks =
                    if self.method == QueensMethod::Bitmask { 1 } else { u64::from(col) + 1 };
                let step = placed_at + siblings_steps + looks + 1;
                siblings_steps += self.span(subtree) + 2;
                (col, step, subtree)
            })
            .collect()
    }
}
