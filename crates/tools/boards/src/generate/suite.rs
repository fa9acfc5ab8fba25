//! The fixed test set.

use maxtile_core::{Board, MAX_SIDE, Tile};

use super::corpus;
use super::family::{Family, power};
use super::tight::tight_board;
use crate::answer::longest_side;

/// The boards in a suite, apart from the comebacks. Tight ones make up the number.
pub(crate) const LENGTH: usize = 80;

/// The boards that `maxtile judge` gives every program that plays `moves` moves: those that expose
/// most, the extremes, and last those that take longest. Small boards come first.
pub fn suite(moves: u8) -> Vec<Board> {
    labelled_suite(moves).into_iter().map(|(_, board)| board).collect()
}

/// The suite, with the name of each board's kind.
pub fn labelled_suite(moves: u8) -> Vec<(&'static str, Board)> {
    let kinds = [
        ("corpus", corpus::boards(moves)),
        ("sharp", corpus::sharp_boards(moves)),
        ("detour", corpus::detour_boards(moves)),
        ("extreme", extremes()),
        ("full-size", corpus::full_size_boards()),
    ];
    let mut suite: Vec<(&str, Board)> = kinds
        .into_iter()
        .flat_map(|(kind, boards)| boards.into_iter().map(move |board| (kind, board)))
        .filter(|(_, board)| board.side() <= longest_side(moves))
        .collect();
    for index in 0..LENGTH.saturating_sub(suite.len()) {
        suite.push(("tight", tight_board(0, index as u64, 3 + index % 2, moves)));
    }
    suite.extend(corpus::comeback_boards(moves).into_iter().map(|board| ("comeback", board)));
    suite.sort_by_key(|(_, board)| board.side());
    suite
}

/// What the corpus lacks of the edges of the judges' range.
fn extremes() -> Vec<Board> {
    let last = MAX_SIDE - 1;
    let far_corner =
        |row, column| if (row, column) == (last, last) { power(1) } else { Tile::EMPTY };
    vec![
        Board::from_fn(1, |_, _| power(10)),
        Family::Stuck.board(0, 0, 2),
        Family::Stuck.board(0, 0, 3),
        Board::from_fn(MAX_SIDE, far_corner),
    ]
}
