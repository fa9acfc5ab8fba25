//! Boards with two equal tiles among tiles that all differ.
//!
//! Only one merge is ever possible, so every move before it merges nothing. Such a board tests long
//! runs of plain sliding, and is blind to most mistakes in merging.

use maxtile_core::{Board, Tile};

use super::family::{JUDGE_EXPONENTS, power};
use super::random::Random;
use crate::answer::moves_needed;

/// The most boards that are drawn in search of a pair that is slow enough to meet.
const DRAWS: usize = 20_000;

/// The board number `index` of `seed` whose only merge is made by move number `moves`, after a run
/// of moves that merge nothing. Its side is 4 at most. Beyond ten moves, often none is found.
pub fn pair_board(seed: u64, index: u64, moves: u8) -> Option<Board> {
    slow_pair(&mut Random::new(seed, index), moves)
}

/// As [`pair_board`].
pub(crate) fn slow_pair(random: &mut Random, moves: u8) -> Option<Board> {
    let mut boards = std::iter::repeat_with(|| any_pair(random)).take(DRAWS);
    boards.find(|board| moves_needed(board, moves) == moves)
}

/// A pair that may meet at once, late or never.
pub fn any_pair(random: &mut Random) -> Board {
    let side = random.pick(&[3, 3, 4]);
    let top = random.between(4, (side * side - 2).min(*JUDGE_EXPONENTS.end()));
    let mut board = Board::from_fn(side, |_, _| Tile::EMPTY);
    let mut free: Vec<usize> = (0..side * side).collect();
    for exponent in (1..=top).chain([top]) {
        board.cells_mut()[free.swap_remove(random.between(0, free.len() - 1))] = power(exponent);
    }
    board
}
