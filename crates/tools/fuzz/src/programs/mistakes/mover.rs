//! What every model's search shares: a slide that counts its work, and the result.

use maxtile_core::{Board, Direction, Tile};

use super::slide::Slide;

/// A model gives up after sliding about this many cells. Six moves on a full board fit.
const BUDGET: usize = 4_000_000;

#[derive(Clone, Default)]
pub(crate) struct Best {
    pub(crate) tile: Tile,
    pub(crate) moves: Vec<Direction>,
}

pub(crate) struct Mover {
    slide: Slide,
    budget: usize,
}

impl Mover {
    pub(crate) fn new(slide: Slide) -> Mover {
        Mover { slide, budget: BUDGET }
    }

    /// For a search that cannot cache its boards, and so slides each of them many times.
    pub(crate) fn without_a_cache(self) -> Mover {
        Mover { budget: 8 * self.budget, ..self }
    }

    /// The board after the move, or `None` once the budget is spent or the tiles are out of hand.
    pub(crate) fn play(&mut self, board: &Board, direction: Direction) -> Option<Board> {
        // Copying and hashing a board costs about as much as sliding 64 cells.
        self.budget = self.budget.checked_sub(64 + board.cells().len())?;
        // A model that duplicates tiles can double them without end.
        Some(self.slide.apply(board, direction)).filter(|slid| slid.largest().value() < 1 << 48)
    }
}
