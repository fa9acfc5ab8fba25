//! The fixed test set.

use maxtile_core::Board;

use super::answer::longest_side;
use super::corpus;
use super::family::Family;
use super::tight::tight_board;

/// The fewest boards in a suite.
const LENGTH: usize = 80;

/// The boards that `maxtile judge` gives every program that plays `moves` moves, small ones first.
pub fn suite(moves: u8) -> Vec<Board> {
    let mut boards = [corpus::boards(moves), corpus::sharp_boards(moves)].concat();
    boards.extend([Family::Dense, Family::Sparse].map(|family| family.board(0, 0, 20)));
    boards.retain(|board| board.side() <= longest_side(moves));
    let missing = 0..LENGTH.saturating_sub(boards.len());
    boards.extend(missing.map(|index| tight_board(0, index as u64, 3 + index % 2, moves)));
    boards.sort_by_key(Board::side);
    boards
}
