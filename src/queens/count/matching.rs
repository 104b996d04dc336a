//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! Up to 128 halves of one side form a block, with one bit of a vector each. For each byte of a
//! signature, a table says which of them a byte of that value spares. A half of the other side
//! then meets the whole block in four look-ups and three ANDs.

use super::half::Half;
use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

const BLOCK: usize = 128;
/// Neighbours in this order share a main diagonal, so more blocks can be skipped whole.
const BUCKET_ORDER: [usize; 4] = [0, 1, 3, 2];

/// One bit for each half of a block.
type Members = u64x2;

#[derive(Default)]
struct Block {
    len: usize,
    /// By the other side's bucket, the members whose main diagonals suit it.
    suited: [u128; 4],
    untied: u128,
}

pub struct Matcher {
    /// The bits in use in each byte of a signature.
    bits: usize,
    block: Block,
    members: [u32; BLOCK],
    spared: Box<[[Members; 256]; 4]>,
    /// The results of a pass that had any bit set.
    hits: Vec<Members>,
}

fn bit_range(from: usize, to: usize) -> u128 {
    let below = |end: usize| 1u128.checked_shl(end as u32).unwrap_or(0).wrapping_sub(1);
    below(to) & !below(from)
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn is_any(members: Members) -> bool {
    std::arch::wasm32::v128_any_true(members.into())
}

#[cfg(not(target_feature = "simd128"))]
fn is_any(members: Members) -> bool {
    members != Members::ZERO
}

impl Matcher {
    pub fn new(half: usize) -> Self {
        Self {
            bits: half.saturating_sub(1),
            block: Block::default(),
            members: [0; BLOCK],
            spared: Box::new([[Members::MAX; 256]; 4]),
            hits: Vec::new(),
        }
    }

    /// A pair counts twice, for its transpose, unless either half is a tie.
    pub fn weighted_pairs(&mut self, top: &Half, bottom: &Half) -> u64 {
        // Tables cost more than look-ups, so the shorter side goes into blocks.
        let (blocked, other) = if top.len() < bottom.len() { (top, bottom) } else { (bottom, top) };
        let mut total = 0;
        for mains in BUCKET_ORDER {
            let bucket = &blocked.0[mains];
            let mut taken = 0;
            while taken < bucket.signatures().len() {
                taken += self.admit(
                    &bucket.signatures()[taken..],
                    mains,
                    bucket.untied.saturating_sub(taken),
                );
                if self.block.len == BLOCK {
                    total += self.meet(other);
                }
            }
        }
        if self.block.len > 0 { total + self.meet(other) } else { total }
    }

    /// Adds as many halves as the block has room for, and returns how many that was.
    fn admit(&mut self, signatures: &[u32], mains: usize, untied: usize) -> usize {
        let (from, count) = (self.block.len, signatures.len().min(BLOCK - self.block.len));
        self.members[from..from + count].copy_from_slice(&signatures[..count]);
        for (other_mains, suited) in self.block.suited.iter_mut().enumerate() {
            if other_mains & mains == 0 {
                *suited |= bit_range(from, from + count);
            }
        }
        self.block.untied |= bit_range(from, from + count.min(untied));
        self.block.len += count;
        count
    }

    /// Counts the block's pairs with `other`, and empties it.
    fn meet(&mut self, other: &Half) -> u64 {
        self.build_tables();
        let Block { suited, untied, .. } = std::mem::take(&mut self.block);
        let mut total = 0;
        for (bucket, suited) in other.0.iter().zip(suited).filter(|&(_, suited)| suited != 0) {
            let (doubled, ties) = bucket.signatures().split_at(bucket.untied);
            total += self.count_hits(doubled, suited, suited & untied)
                + self.count_hits(ties, suited, 0);
        }
        total
    }

    fn build_tables(&mut self) {
        for (byte, table) in self.spared.iter_mut().enumerate() {
            // The other side is turned half way round, which exchanges neighbouring bytes.
            let users = users_of_each_bit(&self.members, byte ^ 1);
            for (bit, &users) in users.iter().enumerate().take(self.bits) {
                let (without_bit, with_bit) = table.split_at_mut(1 << bit);
                with_bit
                    .iter_mut()
                    .zip(without_bit)
                    .for_each(|(with, without)| *with = *without & !users);
            }
        }
    }

    /// Few pairs fit, so the loop only keeps the results that have any, without a branch.
    fn count_hits(&mut self, signatures: &[u32], once: u128, again: u128) -> u64 {
        if self.hits.len() < signatures.len() {
            self.hits.resize(2 * signatures.len(), Members::ZERO);
        }
        let ([a, b, c, d], hits) = (&*self.spared, self.hits.as_mut_slice());
        let mut kept = 0;
        for signature in signatures {
            let bytes = signature.to_le_bytes().map(usize::from);
            let fit = (a[bytes[0]] & b[bytes[1]]) & (c[bytes[2]] & d[bytes[3]]);
            hits[kept] = fit;
            kept += usize::from(is_any(fit));
        }
        let weight = |&fit: &Members| {
            (cast::<_, u128>(fit) & once).count_ones() + (cast::<_, u128>(fit) & again).count_ones()
        };
        hits[..kept].iter().map(weight).sum::<u32>().into()
    }
}

/// Transposes one byte of the members' signatures: for each of its bits, who has it set.
fn users_of_each_bit(members: &[u32; BLOCK], byte: usize) -> [Members; 8] {
    let mut users = [[0u16; BLOCK / 16]; 8];
    for (group, sixteen) in members.as_chunks::<16>().0.iter().enumerate() {
        let mut bytes = u8x16::from_array(sixteen.map(|signature| (signature >> (8 * byte)) as u8));
        for bit in (0..8).rev() {
            users[bit][group] = bytes.to_bitmask() as u16;
            bytes += bytes;
        }
    }
    users.map(cast)
}
