//! The four methods on one clock of counted work.

use crate::queens::event::Counts;
use crate::queens::index::Index;
use crate::queens::methods::QueensMethod;
use crate::queens::run::Run;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_js", derive(serde::Serialize, tsify::Tsify))]
pub struct Lane {
    pub method: QueensMethod,
    pub queens: Vec<u8>,
    pub solutions: u64,
    pub work: u64,
    /// The work of the whole search.
    pub total: u64,
}

impl QueensMethod {
    /// One unit is a comparison for `scan`, a test for `sets` and `arrays`, and a placement for
    /// `bitmask`: the innermost thing that each repeats.
    pub fn work(self, counts: Counts) -> u64 {
        match self {
            Self::Scan => counts.comparisons,
            Self::Sets | Self::Arrays => counts.tests,
            Self::Bitmask => counts.placements,
        }
    }
}

/// Where each method stands after `clock` units of its work.
pub fn lanes(index: &mut Index, clock: u64) -> [Lane; 4] {
    QueensMethod::NAMED.map(|(_, method)| {
        let mut run = Run { index, method };
        let total = method.work(run.end().counts);
        let target = if clock >= total { u64::MAX } else { clock };
        let search = run.seek_by(&|progress| method.work(progress.counts), target);
        let solutions = search.progress.counts.solutions;
        Lane { method, queens: search.queens, solutions, work: clock.min(total), total }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::tests::size;

    #[test]
    fn bitmask_has_finished_while_the_others_are_starting() {
        let lanes = lanes(&mut Index::new(size(8)), 2056);
        assert_eq!(lanes.each_ref().map(|lane| lane.total), [46_752, 15_720, 15_720, 2056]);
        assert_eq!(lanes[3].solutions, 92);
        assert_eq!(lanes[1].queens, lanes[2].queens);
        assert!(lanes[0].solutions < lanes[1].solutions && lanes[1].solutions < 10);
    }
}
