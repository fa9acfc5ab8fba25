//! A *plane*: one bit for each cell of a board, in eight 64-bit words, which is one AVX-512 register.
//!
//! A word holds three lines, in fields of 21 bits: 20 cells, and a *guard bit* that keeps the carry
//! of an addition from running into the next line. Word `w` holds the lines `w`, `w + 7` and
//! `w + 14`. So one bit of the words 0 to 6 is seven cells of a column, which we call a *stretch*.
//! The eighth word is padding, and stays zero.
//!
//! Four operations here have a second version for AVX-512. The test for it costs nothing, since
//! the type `S` decides it.
#![cfg_attr(
    not(target_arch = "x86_64"),
    expect(unused_variables, reason = "`simd` is for that test")
)]

use fearless_simd::prelude::*;
use fearless_simd::{u64x4, u64x8};

#[cfg(target_arch = "x86_64")]
use super::avx512;

pub(super) type Plane<S> = u64x8<S>;

/// A plane in memory.
pub(super) type Words = [u64; 8];

/// The words that hold cells.
pub(super) const WORDS: usize = 7;

/// The distance between the lines of a word, and where each starts.
const FIELD: usize = 21;
pub(super) const FIELDS: [u32; 3] = [0, 21, 42];

/// The first cell of each line of a word.
const FIRST_CELLS: u64 = 1 | 1 << FIELD | 1 << (2 * FIELD);

/// The cells of a word's first line, those of all three, and their guard bits.
pub(super) const LINE: u64 = (1 << 20) - 1;
pub(super) const CELLS: u64 = LINE * FIRST_CELLS;
pub(super) const GUARDS: u64 = FIRST_CELLS << 20;

/// The word that holds a cell, and the cell's bit in it.
#[inline(always)]
pub(super) fn locate(line: usize, position: usize) -> (usize, usize) {
    (line % WORDS, line / WORDS * FIELD + position)
}

#[inline(always)]
pub(super) fn count<S: Simd>(simd: S, words: &Words) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return avx512::count(avx512, words);
    }
    let mut total = 0;
    for word in &words[..WORDS] {
        total += word.count_ones();
    }
    total
}

/// Gives each tile the bit of the tile before it in its line. Gaps receive nothing of use.
///
/// A bit is shifted one cell on. If it lands in a gap, the addition carries it along the run of
/// gaps to the next tile, or into the guard bit.
#[inline(always)]
pub(super) fn of_previous_tile<S: Simd>(plane: Plane<S>, occupied: Plane<S>) -> Plane<S> {
    let (shifted, gaps) = (plane + plane, !occupied & CELLS);
    shifted + gaps
}

/// For each bit, whether an odd number of ones lie below it in its word.
#[inline(always)]
pub(super) fn parity_below<S: Simd>(plane: Plane<S>) -> Plane<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = plane.simd.level().as_avx512() {
        return Plane::load_array(plane.simd, avx512::parity_below(avx512, &plane.to_array()));
    }
    let mut parity = plane + plane;
    for distance in [1_u32, 2, 4, 8, 16, 32] {
        parity ^= parity << distance;
    }
    parity
}

/// The number of tiles in the first line of each word, in the second, and in the third.
#[inline(always)]
pub(super) fn lengths<S: Simd>(tiles: Plane<S>) -> [Plane<S>; 3] {
    let mut lengths = [tiles; 3];
    for (length, field) in lengths.iter_mut().zip(FIELDS) {
        *length = (tiles & LINE << field).count_ones();
    }
    lengths
}

/// The cells that lines of these lengths fill once they are packed to the low end, and to the high one.
#[inline(always)]
pub(super) fn packed<S: Simd>(lengths: [Plane<S>; 3], side: usize) -> [Words; 2] {
    let simd = lengths[0].simd;
    let (mut past_low, mut start_of_high) = (Plane::splat(simd, 0), Plane::splat(simd, 0));
    for (length, field) in lengths.into_iter().zip(FIELDS) {
        past_low |= Plane::splat(simd, 1 << field) << length;
        start_of_high |= Plane::splat(simd, 1 << field << side) >> length;
    }
    [
        (past_low - FIRST_CELLS).to_array(),
        (Plane::splat(simd, FIRST_CELLS << side) - start_of_high).to_array(),
    ]
}

/// How many marked tiles come straight after a marked tile in their line.
#[inline(always)]
pub(super) fn pairs_along<S: Simd>(simd: S, marked: &Words) -> u32 {
    let mut pairs = *marked;
    for word in &mut pairs {
        *word &= *word << 1;
    }
    count(simd, &pairs)
}

/// How many marked tiles have a marked tile before them in their column, with only gaps between.
#[inline(always)]
pub(super) fn pairs_across<S: Simd>(simd: S, marked: &Words, occupied: &Words) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return avx512::pairs_across(avx512, marked, occupied);
    }
    let mut pairs = 0;
    // For each column of each stretch of seven lines: its last tile so far is marked; it has no
    // tile so far; its first tile is marked.
    let (mut last, mut vacant, mut first) = (0, u64::MAX, 0);
    for word in 0..WORDS {
        pairs += (marked[word] & last).count_ones();
        first |= marked[word] & vacant;
        last = marked[word] | last & !occupied[word];
        vacant &= !occupied[word];
    }
    // A stretch inherits the last tile of the one before, or through a vacant one, of the first.
    let inherited = last << FIELD;
    pairs + (first & (inherited | (inherited & vacant) << FIELD)).count_ones()
}

/// Swaps lines and positions. A word is nine groups of seven bits, so a plane is 3×3 blocks of 7×7.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, words: &Words) -> Plane<S> {
    const GROUP_STARTS: u64 = 0x0102_0408_1020_4081;
    const GROUP: u64 = 0x7f;

    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return Plane::load_array(simd, avx512::transpose(avx512, words));
    }

    // Within every block at once: bit `b` of word `w` becomes bit `w` of word `b`. Lane `b` picks that
    // bit from each word. Four words are staggered, away from the nearer end so that no bit falls out,
    // and then go to their place together. The eighth lane picks nothing.
    let lanes = u64x4::load_array(simd, [0, 1, 2, 3]);
    let low_picks = u64x4::splat(simd, GROUP_STARTS) << lanes;
    let high_picks = low_picks << 4_u32 & u64x4::load_array(simd, [!0, !0, !0, 0]);
    let [mut low, mut high] = [u64x4::splat(simd, 0); 2];
    for four in [4..WORDS, 0..4] {
        let [mut up, mut down] = [u64x4::splat(simd, 0); 2];
        for (step, &word) in (0_u32..).zip(&words[four]) {
            up |= (low_picks & word) << step;
            down |= (high_picks & word) >> (3 - step);
        }
        (low, high) = (low << 4_u32 | up >> lanes, high << 4_u32 | down >> (lanes + 1));
    }
    // Then the blocks change places: groups 1 and 5 with 3 and 7, and group 2 with 6.
    let blocks = swap_bits(low.combine(high), GROUP << 7 | GROUP << 35, 14);
    swap_bits(blocks, GROUP << 14, 28)
}

/// Exchanges the bits in `mask` with the bits `distance` above them.
#[inline(always)]
fn swap_bits<S: Simd>(plane: Plane<S>, mask: u64, distance: u32) -> Plane<S> {
    let differing = (plane ^ plane >> distance) & mask;
    plane ^ differing ^ differing << distance
}
