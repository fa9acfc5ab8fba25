//! One node of a searched tree.

use maxtile_core::{Board, Cut, Direction, Tile};

/// A board that the search entered, or a move that it skipped.
#[derive(Clone, Debug)]
pub struct Node {
    /// The index of the board that it was played from. The start has none.
    pub parent: Option<usize>,
    /// The move that leads here. The start has none.
    pub direction: Option<Direction>,
    /// The moves from the start.
    pub depth: usize,
    /// Why the search went no further, if a rule stopped it.
    pub cut: Option<Cut>,
    /// The largest tile that the search had made by then.
    pub best: Tile,
    /// The tile that its tree is searched for, if the solver has a tree for each.
    pub target: Option<Tile>,
    /// For [`Cut::Seen`], the index of the earlier board that stands in for this one.
    pub twin: Option<usize>,
    /// Whether it lies on the way to the answer.
    pub on_best_line: bool,
    /// Only the cells in use: a whole `Board` would make the nodes of a small one ten times as large.
    pub(super) cells: Box<[Tile]>,
}

impl Node {
    /// The board, the way round that the start has. A skipped move has none.
    pub fn board(&self) -> Option<Board> {
        let side = self.cells.len().isqrt();
        self.is_entered()
            .then(|| Board::from_fn(side, |row, column| self.cells[row * side + column]))
    }

    /// Whether the search stood on this board, as opposed to skipping its move.
    pub fn is_entered(&self) -> bool {
        !self.cells.is_empty()
    }
}
