//! Boards that leave no room for error.
//!
//! On most boards many sequences reach the answer, so a wrong program finds one anyway. A tight
//! board needs every move, has few best sequences, and would give more with one more move. Then
//! almost any mistake makes the program fall short or overshoot.

use std::ops::RangeInclusive;

use maxtile_core::{Board, Direction, Tile};

use super::family::{JUDGE_EXPONENTS, power, with_a_tile};
use super::random::Random;
use crate::answer::{answer, moves_needed};

/// Counting best sequences stops here. The last move always comes in two.
const MANY_SEQUENCES: usize = 24;

/// Hardly any board needs more moves than this, and looking for one would take minutes.
const MOST_MOVES: u8 = 12;

/// The most changes that are tried to make a board need every move.
const CHANGES: usize = 1000;

pub fn tight_board(seed: u64, index: u64, side: usize, moves: u8) -> Board {
    tight(&mut Random::new(seed, index), side, moves)
}

/// The tightest of several random boards, made to need more moves if it has some to spare.
pub fn tight(random: &mut Random, side: usize, moves: u8) -> Board {
    let moves = moves.min(MOST_MOVES);
    let board = tightest(side, moves, || close_values(random, side));
    lengthened(random, board, moves)
}

/// Small random boards seldom need more than six moves. This changes one cell at a time, and keeps
/// each change after which the board needs no fewer.
fn lengthened(random: &mut Random, mut board: Board, moves: u8) -> Board {
    let mut needed = moves_needed(&board, moves);
    for _ in 0..if board.side() <= 8 { CHANGES } else { 0 } {
        if needed == moves || board.side() < 3 {
            break;
        }
        let top = usize::from(board.largest().rank()).min(*JUDGE_EXPONENTS.end());
        let tile = if random.percent(15) { Tile::EMPTY } else { power(random.between(1, top)) };
        let mut changed = board.clone();
        changed.cells_mut()[random.between(0, board.cells().len() - 1)] = tile;
        let changed = with_a_tile(changed, power(1));
        let now_needed = moves_needed(&changed, moves);
        if now_needed >= needed {
            (board, needed) = (changed, now_needed);
        }
    }
    board
}

/// A tight board with one tile far ahead, which the others need all but the last move to catch up with.
/// Shortcuts that judge a board by its largest tiles give up on it.
pub(crate) fn with_a_leader(random: &mut Random, side: usize, moves: u8) -> Board {
    let moves = moves.min(MOST_MOVES);
    tightest(side, moves, || {
        let (low, high) = (random.between(1, 3), random.between(3, 4));
        let fullness = random.pick(&[60, 80, 100]);
        let mut board = filled(random, side, fullness, low..=high);
        let leader = answer(&board, moves.saturating_sub(1))
            .clamp(power(high + 2), power(*JUDGE_EXPONENTS.end()));
        board.cells_mut()[random.between(0, side * side - 1)] = leader;
        board
    })
}

fn tightest(side: usize, moves: u8, candidate: impl FnMut() -> Board) -> Board {
    let tries = if moves > 6 && side > 8 { 4 } else { 24 };
    let candidates = std::iter::repeat_with(candidate).take(tries);
    candidates.min_by_key(|board| slack(board, moves)).expect("at least one try")
}

/// A board whose tiles are near enough in value to merge often, anywhere in the judges' range.
pub fn close_values(random: &mut Random, side: usize) -> Board {
    let values = random.between(2, (side + 2).min(10));
    let highest_start = JUDGE_EXPONENTS.end() + 1 - values;
    let any_start = random.between(1, highest_start);
    let smallest = random.pick(&[1, any_start, highest_start]);
    let fullness = random.pick(&[35, 60, 80, 100]);
    filled(random, side, fullness, smallest..=smallest + values - 1)
}

/// A board with at least one tile, and tiles in about `percent` of its cells.
pub(super) fn filled(
    random: &mut Random,
    side: usize,
    percent: usize,
    exponents: RangeInclusive<usize>,
) -> Board {
    let (low, high) = exponents.into_inner();
    let tile =
        |_, _| if random.percent(percent) { power(random.between(low, high)) } else { Tile::EMPTY };
    with_a_tile(Board::from_fn(side, tile), power(low))
}

/// Up to six tiles from 2 to 8: what the smallest failures tend to look like.
pub fn few_small_tiles(random: &mut Random, side: usize) -> Board {
    let mut board = Board::from_fn(side, |_, _| Tile::EMPTY);
    for _ in 0..random.between(3, 6) {
        board.cells_mut()[random.between(0, side * side - 1)] = power(random.between(1, 3));
    }
    board
}

/// Lower is tighter.
fn slack(board: &Board, moves: u8) -> usize {
    let best = answer(board, moves);
    let sequences = sequences_to(best, board, moves, MANY_SEQUENCES).len();
    let nothing_beyond =
        sequences == MANY_SEQUENCES || answer(board, moves.saturating_add(1)) == best;
    sequences + if nothing_beyond { MANY_SEQUENCES / 4 } else { 0 }
}

/// The sequences of exactly `moves` moves that end with `tile` on the board, up to `most` of them.
pub fn sequences_to(tile: Tile, board: &Board, moves: u8, most: usize) -> Vec<Vec<Direction>> {
    if most == 0 || (board.largest() < tile && answer(board, moves) < tile) {
        return Vec::new();
    } else if moves == 0 {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for direction in Direction::ALL {
        let next = maxtile_registry::DEFAULT.play(board, &[direction]);
        let rests = sequences_to(tile, &next, moves - 1, most - found.len());
        found.extend(rests.iter().map(|rest| [&[direction], rest.as_slice()].concat()));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::family::a_judge_could_give;
    use crate::generate::pair::pair_board;

    #[test]
    fn most_tight_boards_need_every_move() {
        for (side, moves) in [(3, 5), (3, 9), (3, 10), (4, 10), (6, 10)] {
            let boards: Vec<Board> =
                (0..20).map(|index| tight_board(1, index, side, moves)).collect();
            assert!(boards.iter().all(a_judge_could_give));
            let needing_all =
                boards.iter().filter(|board| answer(board, moves - 1) < answer(board, moves));
            assert!(needing_all.clone().count() >= 11, "{side} {moves}: {}", needing_all.count());
        }
    }

    #[test]
    fn a_pair_meets_on_the_last_move() {
        for moves in 1..=10 {
            let board = pair_board(1, 0, moves).unwrap_or_else(|| panic!("{moves}"));
            assert_eq!(answer(&board, moves - 1), board.largest());
            assert_eq!(answer(&board, moves), board.largest().doubled());
        }
    }
}
