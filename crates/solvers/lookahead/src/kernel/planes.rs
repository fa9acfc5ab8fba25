//! The bit-plane kernel. Chapter 7 of the guide works through it bit by bit.
//!
//! Each tile gets a small *code*: 1 for the smallest, 2 for twice that, and so on. *Plane* `p` holds
//! bit `p` of every cell's code, so one operation on a plane treats the whole board. The merges are
//! marked in further planes, without moving anything:
//!
//! ```text
//!  line          4 . 4 4 8 . 8
//!  repeats       . . 1 1 . . 1    equal to the tile before it
//!  survives      . . 1 1 . . 1    all but one tile of each pair that merges
//!  grows, left   . . 1 . . . 1    the survivors that are doubled
//!  grows, right  . . . 1 . . 1    a run of three leaves its other end unmerged
//! ```
//!
//! Counting such marks is all that the search needs of most moves. To play one, add one to the
//! codes that grow, and pack the survivors of each plane to the wall.
//!
//! Marking and packing must reach across gaps. There are two ways to do that, each a [`Packer`]:
//! [with PEXT](super::pext), a word at a time, and [with shifts](super::shifter), a plane at a time.

use std::marker::PhantomData;

use fearless_simd::prelude::*;
use maxtile_core::{Board, Tile};
use xxhash_rust::xxh3::xxh3_128;

use super::bitboard::{self, Plane, Words};
use super::{End, Kernel, Merging, PairCounts};

/// For each code and plane: all ones if the code lacks that bit.
static FLIPS: [[u64; 8]; 64] = {
    let (mut flips, mut index) = ([[0; 8]; 64], 0);
    while index < 64 * 8 {
        let (code, bit) = (index / 8, index % 8);
        flips[code][bit] = if code >> bit & 1 == 0 { u64::MAX } else { 0 };
        index += 1;
    }
    flips
};

/// The kernel for codes of `BITS` bits.
#[derive(Clone, Copy)]
pub(super) struct Planes<S, P, const BITS: usize> {
    simd: S,
    packer: PhantomData<fn() -> P>,
    side: usize,
    /// A tile's code is its rank less this, and an empty cell's is 0.
    base: u8,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Grid<const BITS: usize>(pub(super) [Words; BITS]);

/// Masks of cells. The pairs are indexed by [`End`].
#[repr(C, align(64))]
pub(super) struct Plan<P> {
    pub(super) survives: Words,
    pub(super) grows: [Words; 2],
    /// Where the survivors end up.
    pub(super) filled: [Words; 2],
    pub(super) packer: P,
    pub(super) merging: Merging,
}

/// A way to pair and move tiles across gaps. A value holds what it has worked out for one plan.
pub(super) trait Packer<S: Simd>: Copy {
    fn plan(occupied: Plane<S>, repeats: Plane<S>, side: usize) -> Plan<Self>;

    /// Carries the bits of the surviving tiles to where the move puts them.
    fn pack(bits: Plane<S>, plan: &Plan<Self>, end: End) -> Words;
}

impl<S: Simd, P, const BITS: usize> Planes<S, P, BITS> {
    pub(super) fn new(simd: S, side: usize, base: u8) -> Self {
        Planes { simd, packer: PhantomData, side, base }
    }

    #[inline(always)]
    pub(super) fn plane(&self, words: &Words) -> Plane<S> {
        Plane::load_array_ref(self.simd, words)
    }

    /// The cells with this rank. Code 0 also gives the guard bits and the padding.
    #[inline(always)]
    fn having(&self, grid: &Grid<BITS>, rank: u8) -> Plane<S> {
        let mut matches = Plane::splat(self.simd, u64::MAX);
        for (words, flip) in grid.0.iter().zip(&FLIPS[usize::from(rank - self.base) % 64]) {
            matches &= self.plane(words) ^ *flip;
        }
        matches
    }

    /// The cells with a tile, and those whose tile equals the one before it.
    #[inline(always)]
    pub(super) fn occupied_and_repeats(&self, grid: &Grid<BITS>) -> (Plane<S>, Plane<S>) {
        let mut occupied = Plane::splat(self.simd, 0);
        for words in &grid.0 {
            occupied |= self.plane(words);
        }
        let mut differs = Plane::splat(self.simd, 0);
        for words in &grid.0 {
            differs |= self.plane(words) ^ bitboard::of_previous_tile(self.plane(words), occupied);
        }
        (occupied, occupied & !differs)
    }
}

impl<S: Simd, P: Packer<S>, const BITS: usize> Kernel for Planes<S, P, BITS> {
    type Grid = Grid<BITS>;
    type Plan = Plan<P>;

    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }

    fn load(self, board: &Board) -> Grid<BITS> {
        Grid::of(board, self.base)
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
    fn plan(self, grid: &Grid<BITS>) -> Plan<P> {
        let (occupied, repeats) = self.occupied_and_repeats(grid);
        P::plan(occupied, repeats, self.side)
    }

    #[inline(always)]
    fn merging(self, plan: &Plan<P>) -> Merging {
        plan.merging
    }

    #[inline(always)]
    fn merges(self, grid: &Grid<BITS>, plan: &Plan<P>, rank: u8) -> u32 {
        let grown = self.having(grid, rank) & self.plane(&plan.grows[0]);
        bitboard::count(self.simd, &grown.to_array())
    }

    #[inline(always)]
    fn unmerged(self, grid: &Grid<BITS>, plan: &Plan<P>, rank: u8) -> u32 {
        let unchanged = self.plane(&plan.survives) & !self.plane(&plan.grows[0]);
        bitboard::count(self.simd, &(self.having(grid, rank) & unchanged).to_array())
    }

    #[inline(always)]
    fn pair_counts(self, grid: &Grid<BITS>, plan: &Plan<P>, rank: u8) -> [PairCounts; 2] {
        let (as_they_are, halves) = (self.having(grid, rank), self.having(grid, rank - 1));
        let mut marked = [[0; 8]; 2];
        for end in End::BOTH {
            let grows = self.plane(&plan.grows[end as usize]);
            marked[end as usize] = P::pack(as_they_are & !grows | halves & grows, plan, end);
        }
        let tiles = bitboard::count(self.simd, &marked[0]);
        let mut counts = [PairCounts { tiles, pairs_along: 0, pairs_across: 0 }; 2];
        for end in 0..2 {
            counts[end].pairs_along = bitboard::pairs_along(self.simd, &marked[end]);
            counts[end].pairs_across =
                bitboard::pairs_across(self.simd, &marked[end], &plan.filled[end]);
        }
        counts
    }

    #[inline(always)]
    fn play(self, grid: &Grid<BITS>, plan: &Plan<P>, end: End) -> Grid<BITS> {
        let mut slid = Grid([[0; 8]; BITS]);
        // Doubling a tile adds one to its code, with the carry going from plane to plane.
        let mut carry = self.plane(&plan.grows[end as usize]);
        for (to, from) in slid.0.iter_mut().zip(&grid.0) {
            *to = P::pack(self.plane(from) ^ carry, plan, end);
            carry &= self.plane(from);
        }
        slid
    }
}

impl<const BITS: usize> Grid<BITS> {
    fn of(board: &Board, base: u8) -> Self {
        let mut grid = Grid([[0; 8]; BITS]);
        for (line, tiles) in board.rows().enumerate() {
            let mut codes = [0; 24];
            for (code, tile) in codes.iter_mut().zip(tiles) {
                *code = tile.rank().saturating_sub(base);
            }
            let (word, shift) = bitboard::locate(line, 0);
            for (index, &eight) in codes.as_chunks().0[..tiles.len().div_ceil(8)].iter().enumerate()
            {
                for (bit, words) in grid.0.iter_mut().enumerate() {
                    words[word] |=
                        lowest_bits(u64::from_le_bytes(eight) >> bit) << shift << (8 * index);
                }
            }
        }
        grid
    }
}

/// The lowest bit of each byte, side by side. The product has a copy of each in its top byte.
fn lowest_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
