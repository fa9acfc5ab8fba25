//! The bit-plane kernel, for AVX2 with a fast [PEXT](super::pext). Chapter 7 of the guide works
//! through it bit by bit.
//!
//! Each tile gets a small *code*: 1 for the smallest, 2 for twice that, and so on. *Plane* `p` holds
//! bit `p` of every cell's code, so one operation on a plane treats the whole board. The merges are
//! marked in further planes, without moving anything:
//!
//! ```text
//!  line          4 . 4 4 8 . 8
//!  repeats       . . 1 1 . . 1    equal to the tile before it
//!  grows, left   . . 1 . . . 1    the first, third, fifth... repeat of a run is doubled
//!  survives      . . 1 1 . . 1    all but the tile before each of those
//!  grows, right  . . . 1 . . 1    a run of three leaves its other end unmerged
//! ```
//!
//! Counting such marks is all that the search needs of most moves. To play one, add one to the
//! codes that grow, and pack the survivors of each plane to the wall.

use fearless_simd::prelude::*;
use maxtile_core::{Board, Tile};
use xxhash_rust::xxh3::xxh3_128;

use super::bitboard::{self, Plane, WORDS};
use super::pext::Pext;
use super::{End, Kernel, Merging, PairCounts};

const LOWEST_OF_BYTES: u64 = 0x0101_0101_0101_0101;
/// Bits 0, 2, 4 and so on.
pub(super) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The kernel for codes of `BITS` bits.
#[derive(Clone, Copy)]
pub(super) struct Planes<S, const BITS: usize> {
    simd: S,
    side: usize,
    /// A tile's code is its rank less this, and an empty cell's is 0.
    base: u8,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Grid<const BITS: usize>(pub(super) [[u64; 8]; BITS]);

/// Masks of cells. The pairs are indexed by [`End`].
#[derive(Default)]
#[repr(C, align(32))]
pub(super) struct Plan {
    pub(super) survives: [u64; 8],
    pub(super) grows: [[u64; 8]; 2],
    /// Where the survivors end up.
    pub(super) filled: [[u64; 8]; 2],
    any_merge: u64,
    any_odd_run: u64,
}

/// The first bit of each run of ones.
#[inline(always)]
pub(super) fn starts(runs: u64) -> u64 {
    runs & !(runs << 1)
}

/// The runs that start on an even bit. Adding a run's first bit sends a carry through it, which
/// clears it. So these are the ones that the sum has lost.
#[inline(always)]
pub(super) fn starting_even(runs: u64) -> u64 {
    runs & !(runs + (starts(runs) & EVEN_BITS))
}

/// The first, third, fifth... bit of each run: the even bits of a run that starts on an even bit,
/// and the odd bits of any other.
#[inline(always)]
pub(super) fn every_other(runs: u64) -> u64 {
    runs & (starting_even(runs) ^ !EVEN_BITS)
}

impl<S: Pext, const BITS: usize> Planes<S, BITS> {
    pub(super) fn new(simd: S, side: usize, base: u8) -> Self {
        Planes { simd, side, base }
    }

    #[inline(always)]
    pub(super) fn plane(self, words: &[u64; 8]) -> Plane<S> {
        Plane::load_array_ref(self.simd, words)
    }

    /// The cells with this code. Code 0 also gives the guard bits and the padding.
    #[inline(always)]
    fn having(self, grid: &Grid<BITS>, code: u8) -> Plane<S> {
        let mut matches = Plane::splat(self.simd, u64::MAX);
        for (bit, words) in grid.0.iter().enumerate() {
            let flip_if_clear = u64::from(code >> bit & 1).wrapping_sub(1);
            matches &= self.plane(words) ^ flip_if_clear;
        }
        matches
    }

    /// The cells with a tile, and those whose tile equals the one before it.
    #[inline(always)]
    pub(super) fn occupied_and_repeats(self, grid: &Grid<BITS>) -> ([u64; 8], [u64; 8]) {
        let mut occupied = Plane::splat(self.simd, 0);
        for words in &grid.0 {
            occupied |= self.plane(words);
        }
        let mut differs = Plane::splat(self.simd, 0);
        for words in &grid.0 {
            differs |= self.plane(words) ^ bitboard::of_previous_tile(self.plane(words), occupied);
        }
        (occupied.to_array(), (occupied & !differs).to_array())
    }

    /// Carries the bits of the surviving tiles to where the move puts them.
    #[inline(always)]
    fn pack(self, bits: Plane<S>, plan: &Plan, end: End) -> [u64; 8] {
        let mut words = bits.to_array();
        for (index, word) in words[..WORDS].iter_mut().enumerate() {
            let squeezed = self.simd.extract(*word, plan.survives[index]);
            *word = self.simd.deposit(squeezed, plan.filled[end as usize][index]);
        }
        words
    }
}

impl<S: Pext, const BITS: usize> Kernel for Planes<S, BITS> {
    type Grid = Grid<BITS>;
    type Plan = Plan;

    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }

    fn load(self, board: &Board) -> Grid<BITS> {
        let mut grid = Grid([[0; 8]; BITS]);
        self.vectorize(
            #[inline(always)]
            || {
                for (line, tiles) in board.rows().enumerate() {
                    let mut codes = [0; 24];
                    for (code, tile) in codes.iter_mut().zip(tiles) {
                        *code = tile.rank().saturating_sub(self.base);
                    }
                    let (word, shift) = bitboard::locate(line, 0);
                    for (index, &eight) in codes.as_chunks().0.iter().enumerate() {
                        for (bit, words) in grid.0.iter_mut().enumerate() {
                            let bits = self
                                .simd
                                .extract(u64::from_le_bytes(eight) >> bit, LOWEST_OF_BYTES);
                            words[word] |= bits << shift << (8 * index);
                        }
                    }
                }
            },
        );
        grid
    }

    fn tile(self, grid: &Grid<BITS>, line: usize, position: usize) -> Tile {
        let (word, shift) = bitboard::locate(line, position);
        let code =
            grid.0.iter().rev().fold(0, |code, words| code << 1 | (words[word] >> shift & 1) as u8);
        if code == 0 { Tile::EMPTY } else { Tile::from_rank(code + self.base) }
    }

    #[inline(always)]
    fn fingerprint(self, grid: &Grid<BITS>) -> u128 {
        xxh3_128(bytemuck::bytes_of(&grid.0))
    }

    #[inline(always)]
    fn transpose(self, grid: &Grid<BITS>) -> Grid<BITS> {
        let mut transposed = Grid([[0; 8]; BITS]);
        for (to, from) in transposed.0.iter_mut().zip(&grid.0) {
            *to = bitboard::transpose(self.simd, from).to_array();
        }
        transposed
    }

    #[inline(always)]
    fn plan(self, grid: &Grid<BITS>) -> Plan {
        let (occupied, repeats) = self.occupied_and_repeats(grid);
        let (simd, mut plan) = (self.simd, Plan::default());
        for word in 0..WORDS {
            // With the gaps squeezed out, n equal tiles make a run of n - 1 ones.
            let runs = simd.extract(repeats[word], occupied[word]);
            let grows_low = every_other(runs);
            plan.grows[0][word] = simd.deposit(grows_low, occupied[word]);
            plan.survives[word] = simd.deposit(!(grows_low >> 1), occupied[word]);

            // Toward the high end, the tile left over in an odd run grows, and its first pair does not.
            let ends = runs & !(runs >> 1);
            let left_over = ends & !grows_low;
            let first_pairs = simd.deposit(simd.extract(left_over, ends), starts(runs));
            plan.grows[1][word] = simd.deposit(grows_low ^ left_over ^ first_pairs, occupied[word]);

            plan.any_merge |= runs;
            plan.any_odd_run |= left_over;
        }
        plan.filled = bitboard::packed(self.plane(&plan.survives), self.side);
        plan
    }

    #[inline(always)]
    fn merging(self, plan: &Plan) -> Merging {
        match (plan.any_merge, plan.any_odd_run) {
            (0, _) => Merging::Nothing,
            (_, 0) => Merging::Alike,
            _ => Merging::Differently,
        }
    }

    #[inline(always)]
    fn merges(self, grid: &Grid<BITS>, plan: &Plan, rank: u8) -> u32 {
        let tiles = self.having(grid, rank - self.base);
        bitboard::count(&(tiles & self.plane(&plan.grows[0])).to_array())
    }

    #[inline(always)]
    fn unmerged(self, grid: &Grid<BITS>, plan: &Plan, rank: u8) -> u32 {
        let tiles = self.having(grid, rank - self.base);
        bitboard::count(
            &(tiles & self.plane(&plan.survives) & !self.plane(&plan.grows[0])).to_array(),
        )
    }

    #[inline(always)]
    fn pair_counts(self, grid: &Grid<BITS>, plan: &Plan, end: End, rank: u8) -> PairCounts {
        let grows = self.plane(&plan.grows[end as usize]);
        let code = rank - self.base;
        let marked = self.having(grid, code) & !grows | self.having(grid, code - 1) & grows;
        let marked = self.pack(marked, plan, end);
        let mut pairs_along = 0;
        for word in &marked[..WORDS] {
            pairs_along += (word & word << 1).count_ones();
        }
        let pairs_across = bitboard::pairs_across(&marked, &plan.filled[end as usize]);
        PairCounts { tiles: bitboard::count(&marked), pairs_along, pairs_across }
    }

    #[inline(always)]
    fn play(self, grid: &Grid<BITS>, plan: &Plan, end: End) -> Grid<BITS> {
        let mut slid = Grid([[0; 8]; BITS]);
        // Doubling a tile adds one to its code, with the carry going from plane to plane.
        let mut carry = self.plane(&plan.grows[end as usize]);
        for (to, from) in slid.0.iter_mut().zip(&grid.0) {
            *to = self.pack(self.plane(from) ^ carry, plan, end);
            carry &= self.plane(from);
        }
        slid
    }
}
