//! The four methods on one clock of counted work.

use crate::queens::event::Counts;
use crate::queens::index::Index;
use crate::queens::methods::{Method, Unit};
use crate::queens::seek::Seeker;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Lane {
    #[cfg_attr(feature = "_js", tsify(type = "QueensMethod"))]
    pub method: Method,
    pub queens: Vec<u8>,
    pub solutions: u64,
    pub work: u64,
    /// The work of the whole search.
    pub total: u64,
}

impl Method {
    pub(crate) fn work(self, counts: Counts) -> u64 {
        match self.model().unit {
            Unit::Comparison => counts.comparisons,
            Unit::Test => counts.tests,
            Unit::Placement => counts.placements,
        }
    }
}

/// Where each method stands after `clock` units of its work.
pub fn lanes(index: &mut Index, clock: u64) -> Vec<Lane> {
    Method::ALL
        .iter()
        .map(|&method| {
            let mut run = Seeker { index, method };
            let total = method.work(run.end().counts);
            let target = if clock >= total { u64::MAX } else { clock };
            let search = run.seek_by(&|progress| method.work(progress.counts), target);
            let solutions = search.progress.counts.solutions;
            Lane { method, queens: search.queens, solutions, work: clock.min(total), total }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::tests::size;

    #[test]
    fn bitmask_has_finished_while_the_others_are_starting() {
        let lanes = lanes(&mut Index::new(size(8)), 2056);
        assert_eq!(
            lanes.iter().map(|lane| lane.total).collect::<Vec<_>>(),
            [46_752, 15_720, 15_720, 2056]
        );
        assert_eq!(lanes[3].solutions, 92);
        assert_eq!(lanes[1].queens, lanes[2].queens);
        assert!(lanes[0].solutions < lanes[1].solutions && lanes[1].solutions < 10);
    }
}
