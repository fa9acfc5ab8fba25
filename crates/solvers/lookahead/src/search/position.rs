//! The view of a board that the searches share. None knows how a kernel stores it.

use maxtile_core::{Board, Direction, Tile};
use maxtile_deepening::{Axis, End};

use crate::kernel::Kernel;

/// A grid that knows which way round it is.
#[derive(Clone, Copy)]
pub(super) struct OrientedGrid<K: Kernel> {
    pub(super) grid: K::Grid,
    pub(super) lines_are_rows: bool,
}

/// The two moves along one axis of a position.
pub(super) struct MovePair<K: Kernel> {
    pub(super) from: OrientedGrid<K>,
    pub(super) plan: K::Plan,
}

impl<K: Kernel> OrientedGrid<K> {
    #[inline(always)]
    pub(super) fn moves(&self, kernel: K, axis: Axis) -> MovePair<K> {
        let grid = if axis == Axis::Across { kernel.transpose(&self.grid) } else { self.grid };
        MovePair {
            plan: kernel.plan(&grid),
            from: OrientedGrid { grid, lines_are_rows: self.is_on_rows(axis) },
        }
    }

    /// Whether the moves on `axis` are left and right.
    #[inline(always)]
    pub(super) fn is_on_rows(&self, axis: Axis) -> bool {
        self.lines_are_rows == (axis == Axis::Along)
    }
}

impl<K: Kernel> MovePair<K> {
    #[inline(always)]
    pub(super) fn merges(&self, kernel: K, rank: u8) -> u32 {
        kernel.merges(&self.from.grid, &self.plan, rank)
    }

    #[inline(always)]
    pub(super) fn play(&self, kernel: K, end: End) -> OrientedGrid<K> {
        OrientedGrid { grid: kernel.play(&self.from.grid, &self.plan, end), ..self.from }
    }

    pub(super) fn direction(&self, end: End) -> Direction {
        end.direction(self.from.lines_are_rows)
    }
}

/// The rank of the smallest tile. No move makes a smaller one.
pub(super) fn smallest_rank(board: &Board) -> u8 {
    board.smallest().map_or(1, Tile::rank)
}
