//! Every way to put non-attacking queens in one quadrant, filed by the rows and columns they use.
//!
//! Of a filling, only the diagonals that lead into other quadrants are kept. With y and x measured
//! from the board's centre, its *signature* has a byte for each of y − x > 0, y − x < 0 and y + x,
//! where bit b stands for the value ±(b + 1). The main diagonal, y = x, would be a 33rd bit once two
//! quadrants are joined, so fillings that use it are filed separately.

use super::plan::Plan;
use crate::queens::methods::bitmask::bits;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quadrant {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Quadrant {
    #[cfg(any(test, feature = "_tools"))]
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    pub const TOP: [Self; 2] = [Self::TopLeft, Self::TopRight];
    /// The bottom is built as a top turned half way round, so its right comes first.
    pub const BOTTOM: [Self; 2] = [Self::BottomRight, Self::BottomLeft];

    #[cfg(any(test, feature = "_tools"))]
    pub fn is_top(self) -> bool {
        matches!(self, Self::TopLeft | Self::TopRight)
    }

    pub fn is_left(self) -> bool {
        matches!(self, Self::TopLeft | Self::BottomLeft)
    }
}

/// The signature of one queen, given y − x and y + x. Sums beyond `reach` meet no other queen.
pub fn signature(difference: i32, sum: i32, reach: i32) -> u32 {
    let bit = |value: i32| if (1..=reach).contains(&value) { 1 << (value - 1) } else { 0 };
    bit(difference) | bit(-difference) << 8 | bit(sum) << 16
}

/// A filling under construction. `sums` and `differences` have every diagonal, for legality.
#[derive(Clone, Copy, Default)]
struct Partial {
    rows: u32,
    cols: u32,
    sums: u32,
    differences: u32,
    signature: u32,
}

/// Shows `visit` this filling and all that add queens to it in rows from `first_row` on.
fn each_filling(plan: &Plan, partial: Partial, first_row: usize, visit: &mut impl FnMut(&Partial)) {
    visit(&partial);
    let Partial { rows, cols, sums, differences, signature: so_far } = partial;
    // The middle of an odd board is a line of squares, and a queen on it reaches one square further.
    let odd = i32::from(plan.is_odd());
    for row in first_row..plan.half {
        let lean = plan.half - row;
        for bit in bits(plan.full() & !(cols | sums >> row | differences >> lean)) {
            let (y, x) = (row as i32, bit.trailing_zeros() as i32);
            let next = Partial {
                rows: rows | 1 << row,
                cols: cols | bit,
                sums: sums | bit << row,
                differences: differences | bit << lean,
                signature: so_far | signature(y - x, y + x + 1 + odd, plan.half as i32 - 1 + odd),
            };
            each_filling(plan, next, row + 1, visit);
        }
    }
}

#[derive(Clone)]
pub struct Fillings {
    /// By mask of columns, its first list. There are two lists for each mask of as many rows.
    first_list: Vec<u32>,
    /// By list, where it starts in `signatures`.
    starts: Vec<u32>,
    /// Three spare entries end it, so that four lanes can be loaded from any place.
    signatures: Vec<u32>,
}

const SPARE: usize = 3;

impl Fillings {
    /// Walks the fillings twice, to count and then to file them, so that nothing is held twice.
    pub fn new(plan: &Plan) -> Self {
        let mut first_list = vec![0];
        for cols in 0..=plan.full() {
            first_list.push(
                first_list[cols as usize]
                    + 2 * plan.subsets[cols.count_ones() as usize].len() as u32,
            );
        }
        let list_of = |filling: &Partial| {
            let on_main = filling.differences >> plan.half & 1;
            (first_list[filling.cols as usize] + 2 * plan.place(filling.rows) as u32 + on_main)
                as usize
        };

        let mut starts = vec![0; first_list[1 << plan.half] as usize + 1];
        each_filling(plan, Partial::default(), 0, &mut |filling| starts[list_of(filling)] += 1);
        // Each entry becomes its list's end, and filing backwards brings it down to the start.
        let total = starts.iter_mut().fold(0, |before, length| {
            *length += before;
            *length
        });
        let mut signatures = vec![0; total as usize + SPARE];
        each_filling(plan, Partial::default(), 0, &mut |filling| {
            let start = &mut starts[list_of(filling)];
            *start -= 1;
            signatures[*start as usize] = filling.signature;
        });
        Self { first_list, starts, signatures }
    }

    /// The fillings that use none of the `attacked` diagonals, nor the main one if it is taken.
    pub fn avoiding(&self, attacked: u32, main_taken: bool, plan: &Plan) -> Self {
        let reach = plan.half as i32;
        // Only a queen of the cross could be on the furthest sum, so its bit has now done its job.
        let needed = !signature(0, reach, reach);

        let (mut starts, mut signatures, mut kept) = (vec![0], vec![0; self.signatures.len()], 0);
        for (list, bounds) in self.starts.windows(2).enumerate() {
            if list % 2 == 0 || !main_taken {
                for &filling in &self.signatures[bounds[0] as usize..bounds[1] as usize] {
                    signatures[kept] = filling & needed;
                    kept += usize::from(filling & attacked == 0);
                }
            }
            starts.push(kept as u32);
        }
        signatures.truncate(kept + SPARE);
        signatures.shrink_to_fit();
        Self { first_list: self.first_list.clone(), starts, signatures }
    }

    /// The fillings of `cols` and of the `place`-th mask of as many rows: first those that leave
    /// the main diagonal empty, then those that use it.
    #[inline(always)]
    pub fn lists(&self, cols: u32, place: usize) -> [List<'_>; 2] {
        let bounds = &self.starts[self.first_list[cols as usize] as usize + 2 * place..][..3];
        let list = |from: u32, to: u32| List {
            len: (to - from) as usize,
            padded: &self.signatures[from as usize..],
        };
        [list(bounds[0], bounds[1]), list(bounds[1], bounds[2])]
    }
}

/// `len` signatures, followed by at least three entries that mean nothing.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub len: usize,
    pub padded: &'a [u32],
}
