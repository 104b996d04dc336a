//! What the queens on an odd board's middle row and column leave for each half.

use super::plan::{Cross, Plan};
use super::quadrant::{Fillings, Quadrant, signature};
use std::borrow::Cow;

/// One setting in which a half is filled. The top has one for each place of the upper arm's queen.
pub struct Layout<'a> {
    /// The fillings that the middle queens spare, in each of the two quadrants.
    pub fillings: [Cow<'a, Fillings>; 2],
    /// The rows that still need a queen, and their subsets by size.
    pub rows: u32,
    pub shares: Vec<Vec<u32>>,
    /// The diagonals of the upper arm's queen. She counts as part of the top half, so that one
    /// list of bottoms serves all her places.
    pub arm: u32,
}

impl<'a> Layout<'a> {
    fn new(fillings: [Cow<'a, Fillings>; 2], rows: u32, arm: u32, plan: &Plan) -> Self {
        let within_rows =
            |peers: &Vec<u32>| peers.iter().copied().filter(|share| share & !rows == 0).collect();
        Self { fillings, rows, shares: plan.subsets.iter().map(within_rows).collect(), arm }
    }
}

/// The layouts of the top half and of the bottom half.
pub fn under<'a>(cross: Cross, all: &'a Fillings, plan: &Plan) -> [Vec<Layout<'a>>; 2] {
    let (full, reach) = (plan.full(), plan.half as i32);
    let Cross::Arms { left } = cross else {
        let spared = if cross == Cross::Centre {
            Cow::Owned(all.avoiding(0, true, plan))
        } else {
            Cow::Borrowed(all)
        };
        return [(); 2]
            .map(|()| vec![Layout::new([spared.clone(), spared.clone()], full, 0, plan)]);
    };
    let spared = |quadrant: Quadrant, arm: u32| {
        let x = if quadrant.is_left() { left as i32 + 1 } else { -(left as i32) - 1 };
        Cow::Owned(all.avoiding(signature(-x, x, reach) | arm, false, plan))
    };
    let top = |up: usize| {
        let arm = signature(up as i32 + 1, up as i32 + 1, reach);
        Layout::new(
            Quadrant::TOP.map(|quadrant| spared(quadrant, arm)),
            full & !(1 << up),
            arm,
            plan,
        )
    };
    let bottom = Layout::new(Quadrant::BOTTOM.map(|quadrant| spared(quadrant, 0)), full, 0, plan);
    [(0..left).map(top).collect(), vec![bottom]]
}
