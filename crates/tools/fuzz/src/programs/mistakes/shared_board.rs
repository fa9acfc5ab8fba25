//! A search that moves one board in place, and restores it wrongly after each branch.

use hashbrown::HashMap;
use maxtile_core::{Board, Direction, Tile};

use super::flaw::Restore;
use super::mover::{Best, Mover};
use super::order::Order;

/// Such a program's tile need not come from any real sequence, so the result has no moves.
pub(crate) fn search(
    mover: Mover,
    order: Order,
    restore: Restore,
    input: &Board,
    moves: usize,
) -> Option<Best> {
    let mut search =
        Search { mover, order, restore, input, best: Tile::EMPTY, left_behind: HashMap::new() };
    search.explore(input.clone(), moves, None)?;
    Some(Best { tile: search.best, moves: Vec::new() })
}

struct Search<'a> {
    mover: Mover,
    order: Order,
    restore: Restore,
    input: &'a Board,
    best: Tile,
    /// The board that each call returned, which spares the model most of the 4^K calls.
    left_behind: HashMap<(Board, usize, Option<Direction>), Board>,
}

impl Search<'_> {
    /// Returns the board as the call leaves it.
    fn explore(&mut self, saved: Board, left: usize, last: Option<Direction>) -> Option<Board> {
        if left == 0 {
            self.best = self.best.max(saved.largest());
            return Some(saved);
        }
        let call = (saved, left, last);
        if let Some(board) = self.left_behind.get(&call) {
            return Some(board.clone());
        }
        let (saved, side) = (&call.0, call.0.side());
        let mut board = saved.clone();
        for direction in self.order.after(last) {
            let slid = self.mover.play(&board, direction)?;
            let returned = self.explore(slid.clone(), left - 1, Some(direction))?;
            board = match self.restore {
                Restore::LastMoveOnly if left == 1 => board,
                Restore::AfterTheMove => slid,
                Restore::TheInput => self.input.clone(),
                Restore::UpTo19 => with_corner_of(saved, 19, 19, returned),
                Restore::AllButLast { row, column } => with_corner_of(
                    saved,
                    side - usize::from(row),
                    side - usize::from(column),
                    returned,
                ),
                Restore::Nothing | Restore::LastMoveOnly | Restore::Discards { .. } => returned,
            };
        }
        self.left_behind.insert(call, board.clone());
        Some(board)
    }
}

/// `board`, with its first rows and columns taken from `saved`.
fn with_corner_of(saved: &Board, rows: usize, columns: usize, mut board: Board) -> Board {
    for (row, saved_row) in board.rows_mut().zip(saved.rows()).take(rows) {
        row[..columns].copy_from_slice(&saved_row[..columns]);
    }
    board
}
