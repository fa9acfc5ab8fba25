//! Chooses the comeback boards, and checks that those in the tree still do their job.
//!
//! On a comeback board, every best sequence is at some depth behind one that leads nowhere. A search
//! that keeps the best tile of each depth, and drops the boards below it, misses the answer.

use maxtile_boards::generate::corpus::comeback_boards;
use maxtile_boards::generate::{Random, close_values, power, suite};
use maxtile_core::{Board, Direction};
use maxtile_registry::DEFAULT;
use rayon::prelude::*;

use super::depth_bests::{self, Search, Tree};
use super::detour::changed;
use super::outline::score;

/// How many of the hidden searches a board is tried on while it is being improved.
const SAMPLE: usize = 48;

/// How many boards are improved in each round.
const CLIMBS: u64 = 8;

/// How many changes are tried on a small board, and on a large one.
const CHANGES: [usize; 2] = [150_000, 6000];

/// The most boards in a set, and how many of those at ten moves are small.
const MOST: usize = 7;
const SMALL: usize = 2;

type Draw = fn(&mut Random) -> Board;

/// The stored boards, and more for the searches that pass them: greedy set cover.
pub(super) fn choose(moves: u8) -> Vec<Board> {
    let mut boards = comeback_boards(moves);
    let others =
        suite(moves).into_iter().filter(|board| board.side() <= 5 || boards.contains(board));
    let mut hidden = hidden_from(others, depth_bests::all(), moves);
    while !hidden.is_empty() && boards.len() < MOST {
        println!("comeback board {}: {} searches to go", boards.len() + 1, hidden.len());
        let draw: Draw = if moves < 10 || boards.len() < SMALL { small } else { late_column };
        let climbs = (0..CLIMBS)
            .into_par_iter()
            .map(|index| climb(&mut Random::new(boards.len() as u64, index), draw, &hidden, moves));
        // A turned board does to each order of moves what the board does to another.
        let candidates = climbs.flat_map_iter(|board| board.symmetries());
        let sample =
            Vec::from_iter(hidden.iter().copied().step_by((hidden.len() / SAMPLE / 2) | 1));
        let best = candidates.min_by_key(|board| passing(board, moves, &sample).len());
        let best = best.expect("there are climbs");
        hidden = passing(&best, moves, &hidden);
        boards.push(best);
    }
    println!("still hidden: {} searches", hidden.len());
    boards.sort_by_key(Board::side);
    boards
}

/// Those of `searches` that get the board right.
fn passing(board: &Board, moves: u8, searches: &[Search]) -> Vec<Search> {
    let mut tree = Tree::new(board, moves);
    searches.iter().copied().filter(|&search| !tree.exposes(search)).collect()
}

fn hidden_from(
    boards: impl Iterator<Item = Board>,
    searches: Vec<Search>,
    moves: u8,
) -> Vec<Search> {
    boards.fold(searches, |hidden, board| {
        hidden.par_chunks(256).flat_map(|some| passing(&board, moves, some)).collect()
    })
}

fn small(random: &mut Random) -> Board {
    let side = random.pick(&[4, 5, 5, 6]);
    close_values(random, side)
}

/// Sixteen 1024s that six moves to the left bring into one column, which four more moves merge.
///
/// A search that resets at any leaf is misled only if the winner is still far behind after six moves.
/// It must then double on each of the last four, which takes sixteen tiles and a large board.
fn late_column(random: &mut Random) -> Board {
    const SIDE: usize = 16;
    // Each of its merges takes a move, as in `16 8 4 4`.
    let run = |sum: usize, merges: usize| (sum - merges..sum).rev().chain([sum - merges]);
    let rows = std::iter::repeat_with(|| -> Vec<usize> {
        let (long, short) = (random.between(7, 9), random.between(2, 6));
        let runs =
            run(long, random.pick(&[4, 5, 6, 6])).chain(run(short, random.between(0, short - 1)));
        runs.chain([10]).chain(std::iter::repeat_with(|| random.between(1, 7))).take(SIDE).collect()
    });
    let ends_third = |row: &Vec<usize>| -> bool {
        let repeated = Board::from_fn(SIDE, |_, column| power(row[column]));
        DEFAULT.play(&repeated, &[Direction::Left; 6])[(0, 2)] == power(10)
    };
    let rows = Vec::from_iter(rows.filter(ends_third).take(SIDE));
    Board::from_fn(SIDE, |row, column| power(rows[row][column]))
}

/// Changes a few cells at a time, and keeps each change that costs little of the score.
fn climb(random: &mut Random, draw: Draw, hidden: &[Search], moves: u8) -> Board {
    let sample: Vec<Search> = (0..SAMPLE).map(|_| random.pick(hidden)).collect();
    let scored = |board: Board| (score(&board, moves, &sample), board);
    let mut now = scored(draw(random));
    let mut best = now.clone();
    for _ in 0..CHANGES[usize::from(now.1.side() > 6)] {
        let other = scored(if now.0 == 0 { draw(random) } else { changed(random, &now.1) });
        if other.0 + random.between(0, now.0 / 32) >= now.0 {
            now = other;
        }
        if now.0 > best.0 {
            best = now.clone();
        }
    }
    best.1
}

#[test]
fn the_searches_that_keep_a_best_for_each_depth_fail_the_suite_for_ten_moves() {
    let boards = comeback_boards(10);
    assert!(boards.iter().all(maxtile_boards::generate::a_judge_could_give));
    // Each takes a while, and neighbours in the list differ little.
    let searches = depth_bests::all().into_iter().step_by(11);
    let searches = searches.filter(|search| !search.can_pass_the_suite()).collect();
    let others = suite(10).into_iter().filter(|board| board.side() <= 4);
    let hidden = hidden_from(others.chain(boards), searches, 10);
    assert!(hidden.is_empty(), "{} such as {:?}", hidden.len(), hidden[0]);
}

/// Otherwise the searches could be wrong for some other reason than what they drop.
#[test]
fn the_searches_are_right_on_a_board_without_a_comeback() {
    let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]]).unwrap();
    assert_eq!(passing(&board, 5, &depth_bests::all()).len(), depth_bests::all().len());
}
