//! What a batch has learnt about each of its boards.

use fearless_simd::prelude::*;

use super::count::{COUNT_BITS, Count};
use super::line::Findings;
use super::slice::none;
use super::transpose::{self, Groups};
use crate::route::{Axis, End};

/// A field of 16 bits for each child and axis.
#[derive(Clone, Copy)]
pub(crate) struct Forecast(pub(crate) u64);

impl Forecast {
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

    fn field(end: End, axis: Axis) -> usize {
        32 * end as usize + 16 * axis as usize
    }
}

/// Gathers what is known into 64 slices, and turns those into a [`Forecast`]'s word for each board.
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
            slices[Forecast::field(end, axis)..][..COUNT_BITS].copy_from_slice(count);
        }
    }
    // With no merge, another move on this axis repeats one of these two. With no three equal
    // tiles in a row, both children have the same lines, so only one of them need play it.
    slices[Forecast::field(End::Low, Axis::Along) + COUNT_BITS] = !findings.pairs;
    slices[Forecast::field(End::High, Axis::Along) + COUNT_BITS] = !findings.triples;
    slices[Forecast::REACHED_BIT] = findings.reached;
    for group in &mut *groups {
        *group = transpose::bits::<S>(*group);
    }
    transpose::to_words::<S>(groups, words);
}
