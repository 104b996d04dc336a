//! Which solutions are really counted, what each stands for, and how they are split into jobs.
//!
//! Rows and columns are numbered outwards from the middle, so all four quadrants look alike and a
//! set of them is a mask of `half` bits. A *split* says which columns have their queen in the top
//! half. Mirroring and flipping turn a split into up to three others, so one of each four is kept.
//! The last factor of two is the transpose, which swaps a solution's split with the like split of
//! its rows: of the two, the solution whose rows have the lower rank is counted twice.

use super::quadrant::Quadrant;
use crate::board::size::Size;

/// A rank that no half reaches.
pub const NO_LIMIT: u32 = u32::MAX;

/// The queens on the middle row and column, which belong to no quadrant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cross {
    /// An even board has no middle.
    None,
    Centre,
    /// One queen at this distance left of the centre, and one above it and nearer. At equal
    /// distances they would attack each other, so this is exactly one of a solution's eight images.
    Arms {
        left: usize,
    },
}

/// Every `parts`-th split under one cross.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Job {
    pub cross: Cross,
    part: usize,
    parts: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Split {
    /// The columns on each side whose queen is in the top half.
    left: u32,
    right: u32,
    /// What a solution stands for, before the doubling for its transpose.
    pub images: u64,
    /// A half whose rows rank above this is left to the transpose, and one that equals it is a tie.
    pub limit: u32,
}

pub struct Plan {
    pub size: Size,
    /// The side of a quadrant.
    pub half: usize,
    /// By their number of bits, the masks of `half` bits in ascending order.
    pub subsets: Vec<Vec<u32>>,
    places: Vec<u8>,
}

impl Plan {
    pub fn new(size: Size) -> Self {
        let half = size.get() / 2;
        let with_bits = |bits| (0..1u32 << half).filter(|mask| mask.count_ones() == bits).collect();
        let subsets: Vec<Vec<u32>> = (0..=half as u32).map(with_bits).collect();
        let mut places = vec![0; 1 << half];
        for (place, &mask) in subsets.iter().flat_map(|peers| (0..).zip(peers)) {
            places[mask as usize] = place;
        }
        Self { size, half, subsets, places }
    }

    /// Where a mask stands in its list of `subsets`.
    pub fn place(&self, mask: u32) -> usize {
        self.places[mask as usize].into()
    }

    pub fn is_odd(&self) -> bool {
        self.size.get() % 2 == 1
    }

    pub fn full(&self) -> u32 {
        (1 << self.half) - 1
    }

    /// The same for a mask and its complement, because a reflection exchanges the two.
    pub fn rank(&self, mask: u32) -> u32 {
        mask.min(self.full() & !mask)
    }

    /// Enough jobs for a smooth progress bar, and few enough that handing them out costs little.
    pub fn jobs(&self) -> Vec<Job> {
        let divided = |cross, parts| (0..parts).map(move |part| Job { cross, part, parts });
        if !self.is_odd() {
            return divided(Cross::None, if self.half > 8 { 128 } else { 16 }).collect();
        }
        // The further out the left queen, the more places for the upper one, and the more work.
        // Small jobs come last, so that the workers finish together.
        let arms =
            (1..self.half).rev().flat_map(|left| divided(Cross::Arms { left }, left / 2 + 1));
        arms.chain(divided(Cross::Centre, 8)).collect()
    }

    fn left_columns(&self, cross: Cross) -> u32 {
        match cross {
            Cross::Arms { left } => self.full() & !(1 << left),
            _ => self.full(),
        }
    }

    /// The columns whose queen is in this quadrant.
    pub fn columns(&self, cross: Cross, split: Split, quadrant: Quadrant) -> u32 {
        match quadrant {
            Quadrant::TopLeft => split.left,
            Quadrant::TopRight => split.right,
            Quadrant::BottomLeft => self.left_columns(cross) & !split.left,
            Quadrant::BottomRight => self.full() & !split.right,
        }
    }

    pub fn splits(&self, job: Job) -> impl Iterator<Item = Split> {
        // The upper arm's queen fills one row of the top half, as the left one fills a column.
        let queens = self.left_columns(job.cross).count_ones();
        let lefts = (0..=self.full()).filter(move |left| left & !self.left_columns(job.cross) == 0);
        let pairs = lefts.flat_map(move |left| {
            self.subsets[(queens - left.count_ones()) as usize]
                .iter()
                .map(move |&right| (left, right))
        });
        let splits =
            pairs.filter_map(move |(left, right)| self.representative(job.cross, left, right));
        splits.skip(job.part).step_by(job.parts)
    }

    fn representative(&self, cross: Cross, left: u32, right: u32) -> Option<Split> {
        if let Cross::Arms { .. } = cross {
            // With no ties, each solution is doubled, which makes eight.
            return Some(Split { left, right, images: 4, limit: NO_LIMIT });
        }
        let (not_left, not_right) = (self.full() & !left, self.full() & !right);
        let orbit = [(left, right), (right, left), (not_left, not_right), (not_right, not_left)];
        let unmoved = orbit.iter().filter(|&&image| image == orbit[0]).count() as u64;
        let limit = self.rank(left).max(self.rank(right));
        orbit.iter().all(|&image| image >= orbit[0]).then_some(Split {
            left,
            right,
            images: 4 / unmoved,
            limit,
        })
    }
}
