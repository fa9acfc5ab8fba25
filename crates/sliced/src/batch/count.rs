//! Counts, for every board at once, the tiles of one value that a move would leave unmerged.
//!
//! Opposite moves merge equally many, so there is one count along the lines and one across them.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::slice::{Cell, Slice, differ, everywhere, none, occupied};
use crate::layout::BLOCK;

/// Enough for every cell of a board.
pub(super) const COUNT_BITS: usize = 9;

/// A number for each lane, lowest bit first.
pub(super) type Count<S> = [Slice<S>; COUNT_BITS];

/// Adds up slices as full adders do: three of one weight become one of that weight, and a carry of
/// twice the weight. The lowest bits are added on the way, and the carries are kept for the end.
pub(super) struct Unmerged<S: Simd, const BITS: usize> {
    simd: S,
    value: Cell<S, BITS>,
    /// For each column: its last tile so far has the value, and no partner yet.
    single: [Slice<S>; MAX_SIDE],
    ones_along: Slice<S>,
    twos_along: Vec<Slice<S>>,
    ones_across: Slice<S>,
    twos_across: Vec<Slice<S>>,
}

impl<S: Simd, const BITS: usize> Unmerged<S, BITS> {
    pub(super) fn new(simd: S) -> Self {
        let none = none(simd);
        Unmerged {
            simd,
            value: [none; BITS],
            single: [none; MAX_SIDE],
            ones_along: none,
            twos_along: Vec::new(),
            ones_across: none,
            twos_across: Vec::new(),
        }
    }

    /// Starts to count the tiles with this code.
    #[inline(always)]
    pub(super) fn begin(&mut self, code: u8) {
        self.value = everywhere(self.simd, code);
        self.single = [none(self.simd); MAX_SIDE];
        (self.ones_along, self.ones_across) = (none(self.simd), none(self.simd));
    }

    /// Takes in the next line, in whole blocks.
    #[inline(always)]
    pub(super) fn read(&mut self, line: &[Cell<S, BITS>]) {
        let (value, mut single) = (self.value, none(self.simd));
        let (mut ones_along, mut ones_across) = (self.ones_along, self.ones_across);
        let blocks = line.as_chunks::<BLOCK>().0.iter().zip(self.single.as_chunks_mut::<BLOCK>().0);
        for (cells, singles) in blocks {
            let (mut along, mut across) = ([single; BLOCK], [single; BLOCK]);
            for index in 0..BLOCK {
                let differs = differ::<S, BITS>(&cells[index], &value);
                let blocks = differs & occupied::<S, BITS>(&cells[index]);
                along[index] = pass::<S>(&mut single, differs, blocks);
                across[index] = pass::<S>(&mut singles[index], differs, blocks);
            }
            // A line strands a tile at a cell with another value, so never at two in a row.
            self.twos_along.push(add::<S>(
                &mut ones_along,
                along[0] | along[1],
                along[2] | along[3],
            ));
            let first = add::<S>(&mut ones_across, across[0], across[1]);
            self.twos_across.extend([first, add::<S>(&mut ones_across, across[2], across[3])]);
        }
        self.twos_along.push(ones_along & single);
        (self.ones_along, self.ones_across) = (ones_along ^ single, ones_across);
    }

    /// The counts along the lines, and across them.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> [Count<S>; 2] {
        for &[one, other] in self.single.as_chunks().0 {
            self.twos_across.push(add::<S>(&mut self.ones_across, one, other));
        }
        [
            total(self.simd, self.ones_along, &mut self.twos_along),
            total(self.simd, self.ones_across, &mut self.twos_across),
        ]
    }
}

/// Passes one cell of a line or a column. Returns the lanes in which it strands a single tile.
#[inline(always)]
fn pass<S: Simd>(single: &mut Slice<S>, differs: Slice<S>, blocks: Slice<S>) -> Slice<S> {
    let stranded = *single & blocks;
    *single ^= stranded ^ !differs;
    stranded
}

/// Adds up the carries, one weight at a time, and leaves none.
#[inline(always)]
fn total<S: Simd>(simd: S, ones: Slice<S>, carries: &mut Vec<Slice<S>>) -> Count<S> {
    let mut count = [ones; COUNT_BITS];
    for bit in &mut count[1..] {
        let mut sum = none(simd);
        let pairs = carries.len().div_ceil(2);
        carries.resize(2 * pairs, sum);
        let (kept, others) = carries.split_at_mut(pairs);
        for (one, &other) in kept.iter_mut().zip(&*others) {
            *one = add::<S>(&mut sum, *one, other);
        }
        carries.truncate(pairs);
        *bit = sum;
    }
    carries.clear();
    count
}

/// A full adder: adds two bits to `sum`, and returns the carry.
#[inline(always)]
fn add<S: Simd>(sum: &mut Slice<S>, one: Slice<S>, other: Slice<S>) -> Slice<S> {
    let half = *sum ^ one;
    let carry = (*sum & one) | (half & other);
    *sum = half ^ other;
    carry
}
