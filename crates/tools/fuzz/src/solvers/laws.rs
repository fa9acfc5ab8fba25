//! What any right solver does, and so needs no oracle.

use maxtile_boards::generate::scaled;
use maxtile_core::{AnySolver, Board, Depth, Direction, Limits, Tile};

/// The first law that it breaks, in words. Only the first binds an inexact solver.
pub(super) fn broken_law(solver: &dyn AnySolver, board: &Board, moves: u8) -> Option<&'static str> {
    let answer = |board: &Board, moves: u8| -> Option<Tile> {
        let is_bound = solver.is_exact() && solver.accepts(board, Depth::Moves(moves));
        is_bound.then(|| solver.solve(board, &Limits::moves(moves)).tile())
    };
    let changes_the_sum =
        |&direction: &Direction| solver.play(board, &[direction]).sum() != board.sum();
    if moves > 0 && Direction::ALL.iter().any(changes_the_sum) {
        return Some("a move changes the sum of the tiles");
    }
    let tile = answer(board, moves)?;
    let differs =
        |board: &Board, expected: Tile| answer(board, moves).is_some_and(|got| got != expected);
    if board.symmetries()[1..].iter().any(|image| differs(image, tile)) {
        Some("a turned or mirrored board has another answer")
    } else if scaled(board, board.largest().rank() + 1).is_some_and(|doubled| {
        doubled.largest().value() <= Tile::MAX_INPUT && differs(&doubled, tile.doubled())
    }) {
        Some("doubling every tile does not double the answer")
    } else {
        (answer(board, moves.saturating_sub(1)) > Some(tile))
            .then_some("one move fewer gives a larger answer")
    }
}
