//! Every way to fill the top or the bottom half on given columns, made by joining two quadrants.
//!
//! Turning a quadrant's signature by two bytes mirrors it. Then two quadrants fit exactly when
//! their signatures share no bit, and the half's signature is their OR: a byte for each family of
//! diagonals on each side of the centre.

use super::layout::Layout;
use super::plan::{NO_LIMIT, Plan};
use super::quadrant::List;
use wide::bytemuck::cast;
use wide::{u8x16, u32x4};

/// For each choice of lanes, the byte shuffle that packs them to the front.
static PACK: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut lanes = 0;
    while lanes < 16 {
        let (mut byte, mut packed) = (0, 0);
        while byte < 16 {
            table[lanes][packed] = byte as u8;
            packed += lanes >> (byte / 4) & 1;
            byte += 1;
        }
        lanes += 1;
    }
    table
};

/// The halves that use the same main diagonals.
#[derive(Default)]
pub struct Bucket {
    /// Longer than `len`, so that whole vectors can be written at the end.
    room: Vec<u32>,
    len: usize,
    /// The halves from here on are ties.
    pub untied: usize,
}

impl Bucket {
    pub fn signatures(&self) -> &[u32] {
        &self.room[..self.len]
    }

    /// Adds every pair that fits, testing four at a time, with the diagonals of `arm` in each.
    #[inline(always)]
    fn add_pairs(&mut self, first: List, second: List, arm: u32) {
        let most = self.len + first.len * second.len + 4;
        if self.room.len() < most {
            self.room.resize(2 * most, 0);
        }
        let (room, mut len) = (self.room.as_mut_slice(), self.len);
        for at in (0..first.len).step_by(4) {
            let four =
                u32x4::from_array(first.padded[at..at + 4].try_into().expect("four entries"))
                    | u32x4::splat(arm);
            let real_lanes = (1 << (first.len - at).min(4)) - 1;
            for filling in &second.padded[..second.len] {
                let mirrored = u32x4::splat(filling.rotate_left(16));
                let fit = (four & mirrored).simd_eq(u32x4::ZERO).to_bitmask() & real_lanes;
                let packed = cast::<_, u8x16>(four | mirrored)
                    .shuffle(u8x16::from_array(PACK[fit as usize % 16]));
                room[len..len + 4].copy_from_slice(&cast::<_, [u32; 4]>(packed));
                len += fit.count_ones() as usize;
            }
        }
        self.len = len;
    }
}

/// Bit 0 of a bucket's number is the first quadrant's main diagonal, and bit 1 the second's.
#[derive(Default)]
pub struct Half(pub [Bucket; 4]);

impl Half {
    /// Makes every half on the two quadrants' `cols` whose rows rank at most `limit`, ties last.
    pub fn join(&mut self, layouts: &[Layout], cols: [u32; 2], limit: u32, plan: &Plan) {
        self.0.iter_mut().for_each(|bucket| bucket.len = 0);
        for layout in layouts {
            self.add_shares(layout, cols, plan, |rank| rank < limit);
        }
        self.0.iter_mut().for_each(|bucket| bucket.untied = bucket.len);
        for layout in layouts.iter().filter(|_| limit != NO_LIMIT) {
            self.add_shares(layout, cols, plan, |rank| rank == limit);
        }
    }

    /// Shares the rows between the two quadrants in every wanted way.
    fn add_shares(
        &mut self,
        layout: &Layout,
        cols: [u32; 2],
        plan: &Plan,
        wanted: impl Fn(u32) -> bool,
    ) {
        for &share in &layout.shares[cols[0].count_ones() as usize] {
            if !wanted(plan.rank(share)) {
                continue;
            }
            let firsts = layout.fillings[0].lists(cols[0], plan.place(share));
            let seconds = layout.fillings[1].lists(cols[1], plan.place(layout.rows & !share));
            for (mains, bucket) in self.0.iter_mut().enumerate() {
                bucket.add_pairs(firsts[mains & 1], seconds[mains >> 1], layout.arm);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|bucket| bucket.len).sum()
    }
}
