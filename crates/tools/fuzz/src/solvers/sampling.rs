//! Rejection sampling: boards for a solver that declines some.

use maxtile_boards::answer::longest_side;
use maxtile_boards::generate::{Family, Random, tight};
use maxtile_core::{AnySolver, Board, Depth, MAX_SIDE, Tile};

/// How many boards are offered to a solver before the fuzzer goes on without one.
pub(super) const OFFERS: usize = 200;

/// `board`, or else its upper left part or a padded copy, of the nearest side that `solver` takes.
pub(super) fn refitted(solver: &dyn AnySolver, board: &Board, moves: u8) -> Option<Board> {
    let mut sides = Vec::from_iter(1..=MAX_SIDE);
    sides.sort_by_key(|side| side.abs_diff(board.side()));
    let cell = |row: usize, column: usize| -> Tile {
        if row.max(column) < board.side() { board[(row, column)] } else { Tile::EMPTY }
    };
    let mut boards = sides.into_iter().map(|side| Board::from_fn(side, cell));
    boards.find(|board| solver.accepts(board, Depth::Moves(moves)))
}

/// A board of any family that `solver` takes, with a depth of up to `most` moves.
pub(super) fn draw(solver: &dyn AnySolver, random: &mut Random, most: u8) -> Option<(Board, u8)> {
    (0..OFFERS).find_map(|_| {
        let any_depth = random.between(0, most.into()) as u8;
        let moves = random.pick(&[most, any_depth]);
        let side = random.between(1, longest_side(moves));
        let board = random.pick(Family::ALL).generate(random, side);
        let takes = |board: &Board| -> bool { solver.accepts(board, Depth::Moves(moves)) };
        // A tight board is expensive, so one is made only for a side that the solver takes.
        let tight = (takes(&board) && random.percent(40)).then(|| tight(random, side, moves));
        Some((tight.into_iter().chain([board]).find(takes)?, moves))
    })
}
