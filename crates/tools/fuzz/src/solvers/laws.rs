//! What any right solver does, and so needs no oracle.

use maxtile_core::{AnySolver, Board, Depth, Direction, Limits, Tile};

use super::budget::Skipped;
use super::oracle::can_finish;
use super::violation::{Problem, ViolationKind};

pub(super) fn check_laws(solver: &dyn AnySolver, board: &Board, moves: u8) -> Result<(), Problem> {
    let answer =
        |board: &Board, moves: u8| -> Tile { solver.solve(board, &Limits::moves(moves)).tile() };
    let answer_if_taken = |board: &Board, moves: u8| -> Option<Tile> {
        solver.accepts(board, Depth::Moves(moves)).then(|| answer(board, moves))
    };
    let doubled = Board::from_fn(board.side(), |row, column| board[(row, column)].doubled());
    let broken = if Direction::ALL
        .iter()
        .any(|&direction| solver.play(board, &[direction]).sum() != board.sum())
    {
        "a move changes the sum of the tiles"
    } else if !can_finish(solver, board, moves) {
        Skipped::of(solver, [moves]).tell();
        return Ok(());
    } else {
        let tile = answer(board, moves);
        let differs = |board: &Board, expected: Tile| -> bool {
            answer_if_taken(board, moves).is_some_and(|got| got != expected)
        };
        if board.symmetries()[1..].iter().any(|image| differs(image, tile)) {
            "a turned or mirrored board has another answer"
        } else if differs(&doubled, tile.doubled()) {
            "doubling every tile does not double the answer"
        } else if answer_if_taken(board, moves.saturating_sub(1)) > Some(tile) {
            "one move fewer gives a larger answer"
        } else {
            return Ok(());
        }
    };
    Err((ViolationKind::BrokenLaw, broken.to_owned()))
}
