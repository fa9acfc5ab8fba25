//! A slice is one bit of every board in a batch.

use fearless_simd::prelude::*;

/// The CPU's own vector: 128 or 256 bits. The place of a board in it is the board's *lane*.
pub(super) type Slice<S> = <S as Simd>::u64s;

/// One cell of every board: the bits of its code, lowest first.
pub(super) type Cell<S, const BITS: usize> = [Slice<S>; BITS];

#[inline(always)]
pub(super) fn none<S: Simd>(simd: S) -> Slice<S> {
    Slice::<S>::splat(simd, 0)
}

/// A cell that has this code in every lane.
#[inline(always)]
pub(super) fn everywhere<S: Simd, const BITS: usize>(simd: S, code: u8) -> Cell<S, BITS> {
    let mut cell = [none(simd); BITS];
    for (bit, slice) in cell.iter_mut().enumerate() {
        *slice = Slice::<S>::splat(simd, u64::from(code >> bit & 1).wrapping_neg());
    }
    cell
}

#[inline(always)]
pub(super) fn any<S: Simd>(slice: Slice<S>) -> bool {
    slice.as_slice().iter().fold(0, |all, word| all | word) != 0
}

/// The `if` of a batch: each lane takes its own branch.
#[inline(always)]
pub(super) fn select<S: Simd>(condition: Slice<S>, yes: Slice<S>, no: Slice<S>) -> Slice<S> {
    no ^ (condition & (yes ^ no))
}

/// The lanes in which the cell holds a tile.
#[inline(always)]
pub(super) fn occupied<S: Simd, const BITS: usize>(cell: &Cell<S, BITS>) -> Slice<S> {
    let mut occupied = cell[0];
    for &bit in &cell[1..] {
        occupied |= bit;
    }
    occupied
}

/// The lanes in which two cells differ.
#[inline(always)]
pub(super) fn differ<S: Simd, const BITS: usize>(
    one: &Cell<S, BITS>,
    other: &Cell<S, BITS>,
) -> Slice<S> {
    let mut differ = one[0] ^ other[0];
    for bit in 1..BITS {
        differ |= one[bit] ^ other[bit];
    }
    differ
}
