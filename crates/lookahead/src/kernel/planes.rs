//! The bit-plane kernel, for AVX2 with fast PEXT.
//!
//! Each tile gets a small code, and plane `p` holds bit `p` of every code. Merges are then found
//! for the whole board at once, without moving anything:
//!
//! ```text
//!  line         4 . 4 4 8 . 8
//!  repeats      . . 1 1 . . 1    equal to the tile before it
//!  grows, low   . . 1 . . . 1    every other repeat
//!  survives     . . 1 1 . . 1    all but the tile before each that grows
//!  grows, high  . . . 1 . . 1    in an odd run, the other end keeps the spare tile
//! ```
//!
//! To play the move, add one to the codes that grow, then pack each plane with PEXT and PDEP.
//! To look ahead at the tiles of one value, a single plane is packed.

use fearless_simd::Avx2;
use fearless_simd::prelude::*;
use maxtile_core::{Board, Tile};
use xxhash_rust::xxh3::xxh3_128;

use super::bitboard::{self, Plane, WORDS, deposit, extract};
use super::{End, Kernel, Merging, Outlook};

const LOWEST_OF_BYTES: u64 = 0x0101_0101_0101_0101;
const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The kernel for codes of `BITS` bits.
#[derive(Clone, Copy)]
pub(super) struct Planes<const BITS: usize> {
    avx2: Avx2,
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

impl<const BITS: usize> Planes<BITS> {
    pub(super) fn new(avx2: Avx2, side: usize, base: u8) -> Self {
        Planes { avx2, side, base }
    }

    #[inline(always)]
    fn plane(self, words: &[u64; 8]) -> Plane {
        Plane::load_array_ref(self.avx2, words)
    }

    /// The cells with this code. Code 0 also gives the guard bits and the padding.
    #[inline(always)]
    fn having(self, grid: &Grid<BITS>, code: u8) -> Plane {
        let mut matches = Plane::splat(self.avx2, u64::MAX);
        for (bit, words) in grid.0.iter().enumerate() {
            let flip_if_clear = u64::from(code >> bit & 1).wrapping_sub(1);
            matches &= self.plane(words) ^ flip_if_clear;
        }
        matches
    }

    /// The cells with a tile, and those whose tile equals the one before it.
    #[inline(always)]
    pub(super) fn occupied_and_repeats(self, grid: &Grid<BITS>) -> ([u64; 8], [u64; 8]) {
        let mut occupied = Plane::splat(self.avx2, 0);
        for words in &grid.0 {
            occupied |= self.plane(words);
        }
        let mut differs = Plane::splat(self.avx2, 0);
        for words in &grid.0 {
            differs |= self.plane(words) ^ bitboard::of_previous_tile(self.plane(words), occupied);
        }
        (occupied.to_array(), (occupied & !differs).to_array())
    }

    /// Carries the bits of the surviving tiles to where the move puts them.
    #[inline(always)]
    fn pack(self, bits: Plane, plan: &Plan, end: End) -> [u64; 8] {
        let mut words = bits.to_array();
        for (index, word) in words[..WORDS].iter_mut().enumerate() {
            let squeezed = extract(self.avx2, *word, plan.survives[index]);
            *word = deposit(self.avx2, squeezed, plan.filled[end as usize][index]);
        }
        words
    }
}

impl<const BITS: usize> Kernel for Planes<BITS> {
    type Grid = Grid<BITS>;
    type Plan = Plan;

    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        self.avx2.vectorize(work)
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
                            let bits = extract(
                                self.avx2,
                                u64::from_le_bytes(eight) >> bit,
                                LOWEST_OF_BYTES,
                            );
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
            *to = bitboard::transpose(self.avx2, from).to_array();
        }
        transposed
    }

    #[inline(always)]
    fn plan(self, grid: &Grid<BITS>) -> Plan {
        let (occupied, repeats) = self.occupied_and_repeats(grid);
        let mut plan = Plan::default();
        for word in 0..WORDS {
            // With the gaps squeezed out, equal tiles make a run of ones, one short of their number.
            let runs = extract(self.avx2, repeats[word], occupied[word]);
            let (starts, ends) = (runs & !(runs << 1), runs & !(runs >> 1));
            // Adding a run's first bit wipes the run out, which singles out those that start even.
            let starting_even = runs & !(runs + (starts & EVEN_BITS));
            let grows_low = runs & (starting_even ^ !EVEN_BITS);
            // Toward the high end, the spare tile of an odd run grows in place of its first pair.
            let spares = ends & !grows_low;
            let first_pairs = deposit(self.avx2, extract(self.avx2, spares, ends), starts);
            let grows_high = grows_low ^ spares ^ first_pairs;

            plan.survives[word] = deposit(self.avx2, !(grows_low >> 1), occupied[word]);
            plan.grows[0][word] = deposit(self.avx2, grows_low, occupied[word]);
            plan.grows[1][word] = deposit(self.avx2, grows_high, occupied[word]);
            plan.any_merge |= runs;
            plan.any_odd_run |= spares;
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
    fn outlook(self, grid: &Grid<BITS>, plan: &Plan, end: End, rank: u8) -> Outlook {
        let grows = self.plane(&plan.grows[end as usize]);
        let code = rank - self.base;
        let marked = self.having(grid, code) & !grows | self.having(grid, code - 1) & grows;
        let marked = self.pack(marked, plan, end);
        let mut pairs_along = 0;
        for word in &marked[..WORDS] {
            pairs_along += (word & word << 1).count_ones();
        }
        let pairs_across = bitboard::pairs_across(&marked, &plan.filled[end as usize]);
        Outlook { tiles: bitboard::count(&marked), pairs_along, pairs_across }
    }

    #[inline(always)]
    fn play(self, grid: &Grid<BITS>, plan: &Plan, end: End) -> Grid<BITS> {
        let mut slid = Grid([[0; 8]; BITS]);
        let mut carry = self.plane(&plan.grows[end as usize]);
        for (to, from) in slid.0.iter_mut().zip(&grid.0) {
            *to = self.pack(self.plane(from) ^ carry, plan, end);
            carry &= self.plane(from);
        }
        slid
    }
}
