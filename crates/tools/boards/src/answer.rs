//! What the default solver says about a board.

use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Limits, MAX_SIDE, Progress, Tile};
use maxtile_registry::DEFAULT;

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

/// A tile that no number of moves exceeds. It is the least such, unless that takes long to find.
pub fn unlimited_bound(board: &Board) -> Tile {
    // Counted in boards and not in seconds, so that the bound is the same on every run.
    let watcher = &mut |progress: Progress| match progress.nodes {
        ..20_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    DEFAULT.solve_watched(board, &Limits::new(Depth::Unlimited), watcher).upper_bound()
}

/// The longest side that is drawn for this many moves. Beyond twelve moves, full boards take seconds
/// for the solvers, and ages for anything else.
pub fn longest_side(moves: u8) -> usize {
    if moves <= 12 { MAX_SIDE } else { 4 }
}

/// For a claim that is not `right`, the answer at `moves`: the moves of the judge's problem, 5 or 10,
/// that it answers.
pub fn problem_answered(board: &Board, claimed: u64, (moves, right): (u8, u64)) -> Option<u8> {
    [5, 10].into_iter().find(|&other| {
        claimed != right && other != moves && answer(board, other).value() == claimed
    })
}
