//! A board in the search, with what the rules need to know of it.

use maxtile_core::{Board, Direction};

use crate::census::Census;
use crate::slide::slide;

/// The moves left in an unlimited search. It is never counted down.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// A board that waits for its visit.
pub(crate) struct Node {
    pub(crate) board: Board,
    pub(crate) census: Census,
    /// The move that led here.
    pub(crate) last: Option<Direction>,
    /// The sum of the tiles which that move made.
    pub(crate) merged: u64,
    /// Moves played, and moves left.
    pub(crate) depth: usize,
    pub(crate) left: u32,
}

impl Node {
    pub(crate) fn start(board: &Board, left: u32) -> Node {
        Node {
            board: board.clone(),
            census: Census::of(board),
            last: None,
            merged: 0,
            depth: 0,
            left,
        }
    }

    /// Whether the move that led here was on the axis of `direction`.
    pub(crate) fn came_along(&self, direction: Direction) -> bool {
        self.last.is_some_and(|last| last.is_horizontal() == direction.is_horizontal())
    }

    pub(crate) fn child(&self, direction: Direction) -> Node {
        let (mut census, mut merged) = (self.census.clone(), 0);
        let board = slide(&self.board, direction, |tile| {
            census.merge(tile);
            merged += tile.doubled().value();
        });
        let left = if self.left == UNLIMITED { UNLIMITED } else { self.left - 1 };
        Node { board, census, last: Some(direction), merged, depth: self.depth + 1, left }
    }
}
