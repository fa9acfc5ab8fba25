//! The plain kernel: arrays and loops. Read this one first. The others do the same with vectors,
//! and are tested against it.
//!
//! Gaps aside, a line is a row of *runs* of equal tiles, and the runs say all about both moves:
//!
//! ```text
//!  line     4 . 4 4 8 . 8 2
//!  runs     three 4s, two 8s, one 2
//!  merges   one pair of 4s and one of 8s      half of each run, toward either end
//!  left     8 4 16 2 . . . .                  the odd tile of a run stays furthest from the wall
//!  right    . . . . 4 8 16 2
//! ```

use arrayvec::ArrayVec;
use maxtile_core::{Board, MAX_SIDE, Tile};
use xxhash_rust::xxh3::xxh3_128;

use super::{End, Kernel, Merging, PairCounts};

#[derive(Clone, Copy)]
pub(super) struct Plain {
    pub(super) side: usize,
}

/// Ranks, indexed by line and then by position. An empty cell is 0.
type Grid = [[u8; MAX_SIDE]; MAX_SIDE];

/// Equal tiles with nothing but gaps between them.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) rank: u8,
    pub(super) length: u8,
}

/// The runs of each line, from the low end.
type Plan = [ArrayVec<Run, MAX_SIDE>; MAX_SIDE];

fn runs_of(plan: &Plan, rank: u8) -> impl Iterator<Item = u32> {
    plan.iter().flatten().filter(move |run| run.rank == rank).map(|run| run.length.into())
}

/// Writes what the runs become into `cells`. Both start at the wall.
fn pack<'a>(runs: impl Iterator<Item = &'a Run>, cells: impl Iterator<Item = &'a mut u8>) {
    let tiles = runs.flat_map(|&Run { rank, length }| {
        let merged = std::iter::repeat_n(rank + 1, usize::from(length / 2));
        merged.chain((length % 2 == 1).then_some(rank))
    });
    for (cell, rank) in cells.zip(tiles) {
        *cell = rank;
    }
}

impl Kernel for Plain {
    type Grid = Grid;
    type Plan = Plan;

    fn load(self, board: &Board) -> Grid {
        let mut grid = Grid::default();
        for (line, tiles) in board.rows().enumerate() {
            for (position, tile) in tiles.iter().enumerate() {
                grid[line][position] = tile.rank();
            }
        }
        grid
    }

    fn tile(self, grid: &Grid, line: usize, position: usize) -> Tile {
        Tile::from_rank(grid[line][position])
    }

    fn fingerprint(self, grid: &Grid) -> u128 {
        xxh3_128(grid[..self.side].as_flattened())
    }

    fn transpose(self, grid: &Grid) -> Grid {
        let mut transposed = Grid::default();
        for (line, cells) in grid[..self.side].iter().enumerate() {
            for (position, &rank) in cells[..self.side].iter().enumerate() {
                transposed[position][line] = rank;
            }
        }
        transposed
    }

    fn plan(self, grid: &Grid) -> Plan {
        let mut plan = Plan::default();
        for (runs, cells) in plan.iter_mut().zip(&grid[..self.side]) {
            for &rank in cells[..self.side].iter().filter(|&&rank| rank != 0) {
                match runs.last_mut() {
                    Some(run) if run.rank == rank => run.length += 1,
                    _ => runs.push(Run { rank, length: 1 }),
                }
            }
        }
        plan
    }

    fn merging(self, plan: &Plan) -> Merging {
        let mut lengths = plan.iter().flatten().map(|run| run.length).filter(|&length| length > 1);
        Merging::of(lengths.clone().count() > 0, lengths.any(|length| length % 2 == 1))
    }

    fn merges(self, _grid: &Grid, plan: &Plan, rank: u8) -> u32 {
        runs_of(plan, rank).map(|length| length / 2).sum()
    }

    fn unmerged(self, _grid: &Grid, plan: &Plan, rank: u8) -> u32 {
        runs_of(plan, rank).map(|length| length % 2).sum()
    }

    /// The plain way is to play the move and look. Bit planes move only the tiles of this rank.
    fn pair_counts(self, grid: &Grid, plan: &Plan, rank: u8) -> [PairCounts; 2] {
        End::BOTH.map(|end| {
            let slid = self.play(grid, plan, end);
            let (along, across) = (self.plan(&slid), self.plan(&self.transpose(&slid)));
            PairCounts {
                tiles: runs_of(&along, rank).sum(),
                pairs_along: runs_of(&along, rank).map(|length| length - 1).sum(),
                pairs_across: runs_of(&across, rank).map(|length| length - 1).sum(),
            }
        })
    }

    fn play(self, _grid: &Grid, plan: &Plan, end: End) -> Grid {
        let mut slid = Grid::default();
        for (cells, runs) in slid[..self.side].iter_mut().zip(plan) {
            let cells = cells[..self.side].iter_mut();
            match end {
                End::Low => pack(runs.iter(), cells),
                End::High => pack(runs.iter().rev(), cells.rev()),
            }
        }
        slid
    }
}
