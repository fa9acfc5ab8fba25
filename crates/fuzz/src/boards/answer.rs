//! What the default solver says about a board.

use maxtile_core::{Board, Limits, MAX_SIDE, Tile};
use maxtile_solvers::DEFAULT;

/// The largest tile within `moves`.
pub fn answer(board: &Board, moves: u8) -> Tile {
    DEFAULT.solve(board, &Limits::moves(moves)).tile()
}

/// The fewest moves that make the largest tile within `moves`.
pub fn moves_needed(board: &Board, moves: u8) -> u8 {
    let solution = DEFAULT.solve(board, &Limits::moves(moves));
    let mut needed = solution.moves().len() as u8;
    while needed > 0 && answer(board, needed - 1) == solution.tile() {
        needed -= 1;
    }
    needed
}

/// The longest side that is drawn for this many moves. Beyond twelve moves, full boards take seconds
/// for the solvers, and ages for anything else.
pub fn longest_side(moves: u8) -> usize {
    if moves <= 12 { MAX_SIDE } else { 4 }
}
