//! Counts, for every board at once, the tiles of one value that a move would leave unmerged.
//!
//! Opposite moves merge equally many, so there is one count along the lines and one across them.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::slice::{Cell, Slice, none, occupied};
use crate::layout::BLOCK;

/// Enough for every cell of a board.
pub(super) const COUNT_BITS: usize = 9;

/// A number for each lane, lowest bit first.
pub(super) type Count<S> = [Slice<S>; COUNT_BITS];

pub(super) struct Unmerged<S: Simd> {
    simd: S,
    /// For each column: its last tile so far has the value, and no partner yet.
    single: [Slice<S>; MAX_SIDE],
    along: Sum<S>,
    across: Sum<S>,
}

impl<S: Simd> Unmerged<S> {
    pub(super) fn new(simd: S, side: usize) -> Self {
        // Each line leaves a carry for every two cells at most, and so does the end of the columns.
        let sum = || Sum {
            ones: none(simd),
            carries: vec![none(simd); (side + 1) * MAX_SIDE / 2],
            used: 0,
        };
        Unmerged { simd, single: [none(simd); MAX_SIDE], along: sum(), across: sum() }
    }

    #[inline(always)]
    pub(super) fn begin(&mut self) {
        self.single = [none(self.simd); MAX_SIDE];
        for sum in [&mut self.along, &mut self.across] {
            (sum.ones, sum.used) = (none(self.simd), 0);
        }
    }

    /// Takes in the next line, in whole blocks. `has_value` gives the lanes in which a cell's tile is to be counted.
    #[inline(always)]
    pub(super) fn read<const BITS: usize>(
        &mut self,
        line: &[Cell<S, BITS>],
        has_value: impl Fn(&Cell<S, BITS>) -> Slice<S>,
    ) {
        let (mut single, blocks) = (none(self.simd), line.as_chunks::<BLOCK>().0);
        let (mut ones_along, mut ones_across) = (self.along.ones, self.across.ones);
        let twos_along = self.along.room(blocks.len() + 1);
        let twos_across = self.across.room(2 * blocks.len()).as_chunks_mut::<2>().0;
        let blocks_and_singles = blocks.iter().zip(self.single.as_chunks_mut::<BLOCK>().0);
        for ((cells, singles), (two_along, twos_across)) in
            blocks_and_singles.zip(twos_along.iter_mut().zip(twos_across))
        {
            let (mut along, mut across) = ([single; BLOCK], [single; BLOCK]);
            for index in 0..BLOCK {
                let counts = has_value(&cells[index]);
                let blocks = !counts & occupied::<S, BITS>(&cells[index]);
                along[index] = pass::<S>(&mut single, counts, blocks);
                across[index] = pass::<S>(&mut singles[index], counts, blocks);
            }
            // A tile is known to stay unmerged when another value follows it, so never at two cells in a row.
            *two_along = add::<S>(&mut ones_along, along[0] | along[1], along[2] | along[3]);
            twos_across[0] = add::<S>(&mut ones_across, across[0], across[1]);
            twos_across[1] = add::<S>(&mut ones_across, across[2], across[3]);
        }
        twos_along[blocks.len()] = ones_along & single;
        (self.along.ones, self.across.ones) = (ones_along ^ single, ones_across);
    }

    /// The counts along the lines, and across them.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> [Count<S>; 2] {
        for &[one, other] in self.single.as_chunks().0 {
            self.across.room(1)[0] = add::<S>(&mut self.across.ones, one, other);
        }
        [self.along.total(self.simd), self.across.total(self.simd)]
    }
}

/// Passes one cell of a line or a column. Returns the lanes in which it ends an odd run.
#[inline(always)]
fn pass<S: Simd>(single: &mut Slice<S>, counts: Slice<S>, blocks: Slice<S>) -> Slice<S> {
    let stranded = *single & blocks;
    *single ^= stranded ^ counts;
    stranded
}

/// Adds up slices as full adders do: three of one weight become one of that weight, and a carry of
/// twice the weight. The ones are added on the way, and their carries are kept for the end.
struct Sum<S: Simd> {
    ones: Slice<S>,
    carries: Vec<Slice<S>>,
    used: usize,
}

impl<S: Simd> Sum<S> {
    /// The places for this many more carries.
    #[inline(always)]
    fn room(&mut self, count: usize) -> &mut [Slice<S>] {
        self.used += count;
        &mut self.carries[self.used - count..self.used]
    }

    #[inline(always)]
    fn total(&mut self, simd: S) -> Count<S> {
        let (mut count, mut carries) = ([self.ones; COUNT_BITS], &mut self.carries[..self.used]);
        for bit in &mut count[1..] {
            let (kept, others) = carries.split_at_mut(carries.len() / 2);
            // An odd one out starts the sum.
            let mut sum = others.get(kept.len()).copied().unwrap_or(none(simd));
            for (one, &other) in kept.iter_mut().zip(&*others) {
                *one = add::<S>(&mut sum, *one, other);
            }
            (*bit, carries) = (sum, kept);
        }
        count
    }
}

/// A full adder: adds two bits to `sum`, and returns the carry.
#[inline(always)]
fn add<S: Simd>(sum: &mut Slice<S>, one: Slice<S>, other: Slice<S>) -> Slice<S> {
    let half = *sum ^ one;
    let carry = (*sum & one) | (half & other);
    *sum = half ^ other;
    carry
}
