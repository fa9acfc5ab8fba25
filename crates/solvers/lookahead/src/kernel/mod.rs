//! What the search needs from a *kernel*: a way of storing and sliding boards. `plain.rs` is the
//! one to read first.
//!
//! A kernel only ever moves tiles along its *lines*. The lines start out as the board's rows, and
//! the other axis is reached by transposing. A board is not transposed back after a move: the
//! search remembers which axis the lines are on.

#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod backend;
mod bitboard;
pub(crate) mod explain;
mod id;

mod outlined;
mod pext;
mod plain;
mod planes;
mod shifter;
#[cfg(test)]
mod tests;

use maxtile_core::{Board, Tile};
use maxtile_deepening::End;

pub use self::id::KernelId;

/// How the two moves along the lines relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merging {
    /// Neither merges anything.
    Nothing,
    /// Both leave each line with the same tiles in the same order.
    Alike,
    /// An odd run of equal tiles keeps its odd tile at a different end.
    Differently,
}

impl Merging {
    #[inline(always)]
    fn of(any_merge: bool, any_odd_run: bool) -> Merging {
        match (any_merge, any_odd_run) {
            (false, _) => Merging::Nothing,
            (true, false) => Merging::Alike,
            (true, true) => Merging::Differently,
        }
    }
}

/// The tiles of one value on the board that a move would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PairCounts {
    pub(crate) tiles: u32,
    /// How many of them follow another one with only gaps between: in a line, and across the lines.
    /// The next move merges at most that many pairs.
    pub(crate) pairs_along: u32,
    pub(crate) pairs_across: u32,
}

/// A board representation with its moves. A `rank` is a [`Tile::rank`] that is no lower than the
/// start's smallest tile and no higher than the largest tile that the kernel was chosen for.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// A board.
    type Grid: Copy + Send + Sync;
    /// Both moves along the lines, worked out but not played.
    type Plan;

    /// Runs `work` with the kernel's instructions enabled, so that the methods below inline into it.
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn load(self, board: &Board) -> Self::Grid;

    fn tile(self, grid: &Self::Grid, line: usize, position: usize) -> Tile;

    /// The grid as a board, the right way round.
    fn unload(self, grid: &Self::Grid, side: usize, lines_are_rows: bool) -> Board {
        Board::from_fn(side, |row, column| match lines_are_rows {
            true => self.tile(grid, row, column),
            false => self.tile(grid, column, row),
        })
    }

    /// A hash of the whole grid, with 128 good bits.
    fn fingerprint(self, grid: &Self::Grid) -> u128;

    fn transpose(self, grid: &Self::Grid) -> Self::Grid;

    fn plan(self, grid: &Self::Grid) -> Self::Plan;

    fn merging(self, plan: &Self::Plan) -> Merging;

    /// How many pairs of this rank merge. It is the same toward either end.
    fn merges(self, grid: &Self::Grid, plan: &Self::Plan, rank: u8) -> u32;

    /// How many tiles of this rank stay as they are. It is the same toward either end.
    fn unmerged(self, grid: &Self::Grid, plan: &Self::Plan, rank: u8) -> u32;

    /// The tiles of this rank after the move toward each [`End`].
    fn pair_counts(self, grid: &Self::Grid, plan: &Self::Plan, rank: u8) -> [PairCounts; 2];

    fn play(self, grid: &Self::Grid, plan: &Self::Plan, end: End) -> Self::Grid;
}
