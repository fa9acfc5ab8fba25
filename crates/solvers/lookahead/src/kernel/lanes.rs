//! The kernel with a byte for each cell, for CPUs without a fast PEXT, and for browsers.
//!
//! A vector holds one cell of every line, so each line has one byte of it, its *lane*. The ordinary
//! slide then runs on all the lines at once. Each `if` becomes a compare, and a select that takes
//! one value in the lanes where it was true and another in the rest:
//!
//! ```text
//!               line 0  line 1  line 2
//!  position 0      2       .       4       one vector
//!  position 1      2       8       .       the next
//!  position 2      4       8       2
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use maxtile_core::{Board, MAX_SIDE, Tile};
use xxhash_rust::xxh3::xxh3_128;

use super::{End, Kernel, Merging, PairCounts};

const LANES: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Lanes<S> {
    simd: S,
    side: usize,
}

/// Ranks, indexed by position and then by line.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Grid([[u8; LANES]; MAX_SIDE]);

impl Grid {
    const EMPTY: Grid = Grid([[0; LANES]; MAX_SIDE]);
}

/// Here a move costs little more to play than to judge, so a plan holds both results.
pub(super) struct Plan {
    /// Indexed by [`End`].
    pub(super) slid: [Grid; 2],
    /// One tile of each pair that merges, with its rank before the merge.
    pub(super) merged: Grid,
    merging: Merging,
}

impl<S: Simd> Lanes<S> {
    pub(super) fn new(simd: S, side: usize) -> Self {
        Lanes { simd, side }
    }

    #[inline(always)]
    fn splat(self, rank: u8) -> u8x32<S> {
        u8x32::splat(self.simd, rank)
    }

    #[inline(always)]
    fn vector(self, cells: &[u8; LANES]) -> u8x32<S> {
        u8x32::load_array_ref(self.simd, cells)
    }

    #[inline(always)]
    fn total(self, counts: u8x32<S>) -> u32 {
        counts.to_array().iter().map(|&count| u32::from(count)).sum()
    }

    #[inline(always)]
    fn count(self, grid: &Grid, rank: u8) -> u32 {
        let mut counts = self.splat(0);
        for cells in &grid.0[..self.side] {
            counts += self.vector(cells).simd_eq(rank).select(self.splat(1), self.splat(0));
        }
        self.total(counts)
    }

    /// How many tiles of this rank follow another one in their line, with only gaps between.
    #[inline(always)]
    fn pairs(self, grid: &Grid, rank: u8) -> u32 {
        let (mut counts, mut last_matched) = (self.splat(0), self.splat(0));
        for cells in &grid.0[..self.side] {
            let tiles = self.vector(cells);
            let matches = tiles.simd_eq(rank).select(self.splat(1), self.splat(0));
            counts += matches & last_matched;
            last_matched = tiles.simd_eq(0).select(last_matched, matches);
        }
        self.total(counts)
    }

    /// Slides toward position 0, and notes the merges in `merged`.
    #[inline(always)]
    fn slide_low(self, grid: &Grid, merged: &mut Grid) -> Grid {
        let zero = self.splat(0);
        let mut slid = Grid::EMPTY;
        // A tile waits until the next one shows whether it merges, and is then written one place back.
        let mut waiting = zero;
        for position in 0..self.side {
            let tiles = self.vector(&grid.0[position]);
            let (gap, equal) = (tiles.simd_eq(0), tiles.simd_eq(waiting));
            let settled = gap.select(zero, equal.select(waiting + 1, waiting));
            settled.store_array(&mut slid.0[position.saturating_sub(1)]);
            equal.select(tiles, zero).store_array(&mut merged.0[position]);
            waiting = gap.select(waiting, equal.select(zero, tiles));
        }
        waiting.store_array(&mut slid.0[self.side - 1]);

        // From the far end back, each gap pulls everything behind it one place forward.
        for position in (0..self.side - 1).rev() {
            let mut tiles = self.vector(&slid.0[position]);
            let gap = tiles.simd_eq(0);
            for behind in position + 1..self.side {
                let next = self.vector(&slid.0[behind]);
                gap.select(next, tiles).store_array(&mut slid.0[behind - 1]);
                tiles = next;
            }
            gap.select(zero, tiles).store_array(&mut slid.0[self.side - 1]);
        }
        slid
    }

    #[inline(always)]
    fn mirror(self, grid: &Grid) -> Grid {
        let mut mirrored = *grid;
        mirrored.0[..self.side].reverse();
        mirrored
    }

    /// Without three equal tiles in a row, gaps aside, there is no odd run.
    #[inline(always)]
    fn merging_of(self, grid: &Grid) -> Merging {
        let zero = self.splat(0);
        let (mut last, mut last_repeat, mut pairs, mut triples) = (zero, zero, zero, zero);
        for cells in &grid.0[..self.side] {
            let tiles = self.vector(cells);
            let gap = tiles.simd_eq(0);
            let repeat = tiles.simd_eq(last).select(tiles, zero);
            pairs |= repeat;
            triples |= repeat & last_repeat;
            last = gap.select(last, tiles);
            last_repeat = gap.select(last_repeat, repeat);
        }
        match (pairs.simd_eq(0).all_true(), triples.simd_eq(0).all_true()) {
            (true, _) => Merging::Nothing,
            (_, true) => Merging::Alike,
            _ => Merging::Differently,
        }
    }
}

impl<S: Simd> Kernel for Lanes<S> {
    type Grid = Grid;
    type Plan = Plan;

    #[inline(always)]
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }

    fn load(self, board: &Board) -> Grid {
        let mut grid = Grid::EMPTY;
        for (line, tiles) in board.rows().enumerate() {
            for (position, tile) in tiles.iter().enumerate() {
                grid.0[position][line] = tile.rank();
            }
        }
        grid
    }

    fn tile(self, grid: &Grid, line: usize, position: usize) -> Tile {
        Tile::from_rank(grid.0[position][line])
    }

    #[inline(always)]
    fn fingerprint(self, grid: &Grid) -> u128 {
        xxh3_128(grid.0[..self.side].as_flattened())
    }

    #[inline(always)]
    fn transpose(self, grid: &Grid) -> Grid {
        let mut vectors = [self.splat(0); LANES];
        for (vector, cells) in vectors.iter_mut().zip(&grid.0) {
            *vector = self.vector(cells);
        }
        // A perfect shuffle rotates a cell's ten-bit address by one, so five swap its two halves.
        for _ in 0..5 {
            let before = vectors;
            for index in 0..LANES / 2 {
                (vectors[2 * index], vectors[2 * index + 1]) =
                    before[index].interleave(before[index + LANES / 2]);
            }
        }
        let mut transposed = Grid::EMPTY;
        for (cells, vector) in transposed.0.iter_mut().zip(&vectors) {
            vector.store_array(cells);
        }
        transposed
    }

    #[inline(always)]
    fn plan(self, grid: &Grid) -> Plan {
        let mut merged = Grid::EMPTY;
        let low = self.slide_low(grid, &mut merged);
        let high = self.mirror(&self.slide_low(&self.mirror(grid), &mut merged));
        Plan { slid: [low, high], merged, merging: self.merging_of(grid) }
    }

    #[inline(always)]
    fn merging(self, plan: &Plan) -> Merging {
        plan.merging
    }

    #[inline(always)]
    fn merges(self, _grid: &Grid, plan: &Plan, rank: u8) -> u32 {
        self.count(&plan.merged, rank)
    }

    #[inline(always)]
    fn unmerged(self, grid: &Grid, plan: &Plan, rank: u8) -> u32 {
        self.count(grid, rank) - 2 * self.count(&plan.merged, rank)
    }

    #[inline(always)]
    fn pair_counts(self, _grid: &Grid, plan: &Plan, end: End, rank: u8) -> PairCounts {
        let slid = &plan.slid[end as usize];
        PairCounts {
            tiles: self.count(slid, rank),
            pairs_along: self.pairs(slid, rank),
            pairs_across: self.pairs(&self.transpose(slid), rank),
        }
    }

    #[inline(always)]
    fn play(self, _grid: &Grid, plan: &Plan, end: End) -> Grid {
        plan.slid[end as usize]
    }
}
