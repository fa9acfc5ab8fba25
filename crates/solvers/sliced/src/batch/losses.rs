//! What each board's children would lose by their next move.

use fearless_simd::prelude::*;

use super::count::{COUNT_BITS, Count};
use super::line::Findings;
use super::slice::none;
use super::transpose::{self, Groups};
use maxtile_deepening::{Axis, End};

/// A field of 16 bits for each child and axis.
#[derive(Clone, Copy)]
pub(crate) struct ChildLosses(pub(crate) u64);

impl ChildLosses {
    /// Set in a field if the child's moves on that axis give no board that others do not give.
    pub(crate) const NEEDLESS: i64 = 1 << COUNT_BITS;
    const REACHED_BIT: usize = COUNT_BITS + 1;

    /// Whether either move makes the target.
    pub(crate) fn reached(self) -> bool {
        self.0 >> Self::REACHED_BIT & 1 == 1
    }

    /// The expiring tiles that the child at `end` loses by a move on `axis`, and 1 if that move is needless.
    #[inline]
    pub(crate) fn of(self, end: End, axis: Axis) -> (i64, i64) {
        let field = (self.0 >> Self::field(end, axis)) as i64;
        (field & (Self::NEEDLESS - 1), field >> COUNT_BITS & 1)
    }

    /// Whether some child has a move that is not needless and loses at most `tiles`, in a projection's losses.
    #[inline]
    pub(crate) fn affords(self, tiles: i64) -> bool {
        // All four fields at once: one that is above `tiles` borrows its top bit. A needless one always is.
        const EACH: u64 = 0x0001_0001_0001_0001;
        let fields = (0x8000 + tiles.clamp(-1, Self::NEEDLESS - 1)) as u64 * EACH;
        (fields - self.0) & (0x8000 * EACH) != 0
    }

    /// How many of the two children have a needless move.
    #[inline]
    pub(crate) fn needless(self) -> usize {
        (self.of(End::Low, Axis::Along).1 + self.of(End::High, Axis::Along).1) as usize
    }

    fn field(end: End, axis: Axis) -> usize {
        32 * end as usize + 16 * axis as usize
    }
}

/// Gathers what is known into 64 slices, and turns those into a [`ChildLosses`]'s word for each board.
#[inline(always)]
pub(super) fn write<S: Simd>(
    simd: S,
    counts: &[[Count<S>; 2]; 2],
    findings: Findings<S>,
    groups: &mut Groups<S>,
    words: &mut [u64],
) {
    let slices = groups.as_flattened_mut();
    slices.fill(none(simd));
    for (end, counts) in End::BOTH.into_iter().zip(counts) {
        for (axis, count) in Axis::BOTH.into_iter().zip(counts) {
            slices[ChildLosses::field(end, axis)..][..COUNT_BITS].copy_from_slice(count);
        }
    }
    // With no merge, another move on this axis repeats one of these two. With no three equal
    // tiles in a row, both children have the same lines, so only one of them need play it.
    slices[ChildLosses::field(End::Low, Axis::Along) + COUNT_BITS] = !findings.pairs;
    slices[ChildLosses::field(End::High, Axis::Along) + COUNT_BITS] = !findings.triples;
    slices[ChildLosses::REACHED_BIT] = findings.reached;
    for group in &mut *groups {
        *group = transpose::bits::<S>(*group);
    }
    transpose::to_words::<S>(groups, words);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_fields_at_once_afford_what_one_of_them_does() {
        let most = ChildLosses::NEEDLESS - 1;
        let fields = [0, 1, 7, most, ChildLosses::NEEDLESS, ChildLosses::NEEDLESS + 7];
        for digits in 0..fields.len().pow(4) {
            let field = |index: u32| fields[digits / fields.len().pow(index) % fields.len()] as u64;
            let losses = ChildLosses((0..4).map(|index| field(index) << (16 * index)).sum());
            for tiles in [i64::MIN, -1, 0, 1, 6, 7, most, most + 1, i64::MAX] {
                let one_does = End::BOTH.into_iter().any(|end| {
                    let costs = Axis::BOTH.map(|axis| losses.of(end, axis));
                    costs.iter().any(|&(lost, needless)| needless == 0 && lost <= tiles)
                });
                assert_eq!(losses.affords(tiles), one_does, "{:#x}, {tiles}", losses.0);
            }
        }
    }
}
