//! What the search needs from a way of storing boards.
//!
//! A kernel only ever moves tiles along its *lines*. The lines start out as the board's rows, and
//! the other axis is reached by transposing. A board is not transposed back after a move: the
//! search remembers which axis the lines are on.

mod backend;
#[cfg(target_arch = "x86_64")]
mod bitboard;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod planes;
#[cfg(test)]
mod tests;
pub(crate) mod working;

use maxtile_core::{Board, Direction, Tile};

pub(crate) use self::backend::{Backend, Job};

/// The end of the lines that a move packs the tiles against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// Left, or up.
    Low,
    /// Right, or down.
    High,
}

impl End {
    pub(crate) const BOTH: [End; 2] = [End::Low, End::High];

    pub(crate) fn of(direction: Direction) -> End {
        match direction {
            Direction::Left | Direction::Up => End::Low,
            Direction::Right | Direction::Down => End::High,
        }
    }

    pub(crate) fn direction(self, lines_are_rows: bool) -> Direction {
        match (self, lines_are_rows) {
            (End::Low, true) => Direction::Left,
            (End::High, true) => Direction::Right,
            (End::Low, false) => Direction::Up,
            (End::High, false) => Direction::Down,
        }
    }
}

/// How the two moves along the lines relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merging {
    /// Neither merges anything.
    Nothing,
    /// Both leave each line with the same tiles in the same order.
    Alike,
    /// An odd run of equal tiles may keep its spare tile at a different end.
    Differently,
}

/// The tiles of one value on the board that a move would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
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

    /// Once a branch of the tree has this many boards for each move of the search, `sliced` is faster.
    const NODES_PER_MOVE: u64;

    /// Runs `work` with the kernel's instructions enabled, so that the methods below inline into it.
    fn vectorize<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, board: &Board) -> Self::Grid;

    fn tile(self, grid: &Self::Grid, line: usize, position: usize) -> Tile;

    /// A hash of the whole grid, with 128 good bits.
    fn fingerprint(self, grid: &Self::Grid) -> u128;

    fn transpose(self, grid: &Self::Grid) -> Self::Grid;

    fn plan(self, grid: &Self::Grid) -> Self::Plan;

    fn merging(self, plan: &Self::Plan) -> Merging;

    /// How many pairs of this rank merge. It is the same toward either end.
    fn merges(self, grid: &Self::Grid, plan: &Self::Plan, rank: u8) -> u32;

    /// How many tiles of this rank stay as they are. It is the same toward either end.
    fn unmerged(self, grid: &Self::Grid, plan: &Self::Plan, rank: u8) -> u32;

    /// The tiles of this rank after the move toward `end`.
    fn outlook(self, grid: &Self::Grid, plan: &Self::Plan, end: End, rank: u8) -> Outlook;

    fn play(self, grid: &Self::Grid, plan: &Self::Plan, end: End) -> Self::Grid;
}
