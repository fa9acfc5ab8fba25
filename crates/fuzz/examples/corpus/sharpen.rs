//! Chooses the sharp boards, and checks that those in the tree still do their job.

use std::cmp::Reverse;

use maxtile_core::{Board, Direction, Tile};
use rayon::prelude::*;

use super::narrow::{self, Flaw, Pair};
use super::{SHARP_MOVES, sharp_boards};
use crate::answer;
use crate::family::a_judge_could_give;
use crate::random::Random;
use crate::tight::{close_values, sequences_to};

/// A board with more best sequences than this hides too much.
const FEW_SEQUENCES: usize = 8;

struct Candidate {
    board: Board,
    answer: Tile,
    best_sequences: Vec<Vec<Direction>>,
}

impl Candidate {
    fn new(board: Board) -> Option<Candidate> {
        let answer = answer(&board, SHARP_MOVES);
        let best_sequences = sequences_to(answer, &board, SHARP_MOVES, FEW_SEQUENCES + 1);
        (best_sequences.len() <= FEW_SEQUENCES).then_some(Candidate {
            board,
            answer,
            best_sequences,
        })
    }

    /// A quick guess at `exposes`. The flaw may still reach the answer by luck, on another way.
    fn spoils(&self, flaw: Flaw) -> bool {
        self.best_sequences.iter().all(|moves| {
            let end = (1..=moves.len())
                .try_fold(self.board.clone(), |board, played| flaw.play(&board, &moves[..played]));
            end.is_none_or(|board| board.largest() != self.answer)
        })
    }

    fn exposes(&self, flaw: Flaw) -> bool {
        fn best(flaw: Flaw, board: &Board, moves: &[Direction]) -> Tile {
            let next = Direction::ALL.into_iter().filter(|_| moves.len() < SHARP_MOVES.into());
            let tiles = next.filter_map(|direction| {
                let moves = [moves, &[direction]].concat();
                Some(best(flaw, &flaw.play(board, &moves)?, &moves))
            });
            tiles.fold(board.largest(), Tile::max)
        }
        self.spoils(flaw) && best(flaw, &self.board, &[]) != self.answer
    }
}

/// Greedy set cover over random boards. As the flaws get fewer and rarer, more boards are tried.
fn choose() -> Vec<Board> {
    let (mut hidden, mut boards) = (narrow::all(), Vec::new());
    for round in 0.. {
        let candidates =
            (0..(2_000_000 / hidden.len().max(10) as u64)).into_par_iter().filter_map(|index| {
                let random = &mut Random::new(round, index);
                let side = random.pick(&[4, 4, 5, 5, 6, 7, 8, 9, 13, 20, 20]);
                let candidate = Candidate::new(close_values(random, side))?;
                Some((hidden.iter().filter(|&&flaw| candidate.spoils(flaw)).count(), candidate))
            });
        let mut candidates: Vec<(usize, Candidate)> = candidates.collect();
        candidates.sort_by_key(|(spoiled, _)| Reverse(*spoiled));
        candidates.truncate(24);
        let exposed =
            |candidate: &Candidate| hidden.iter().filter(|&&flaw| candidate.exposes(flaw)).count();
        let best = candidates.par_iter().map(|(_, candidate)| (exposed(candidate), candidate));
        let best =
            best.max_by_key(|(exposed, candidate)| (*exposed, Reverse(candidate.board.side())));
        let Some((1.., best)) = best else { break };
        hidden.retain(|&flaw| !best.exposes(flaw));
        boards.push(best.board.clone());
        println!("sharp board {round}: {} flaws to go", hidden.len());
    }
    println!("still hidden: {hidden:?}");
    boards.sort_by_key(Board::side);
    boards
}

#[test]
#[ignore = "rewrites the sharp boards: run `just corpus`"]
fn rewrite_the_sharp_boards() {
    super::write("5-sharp.txt", &choose());
}

#[test]
fn the_sharp_boards_expose_nearly_every_narrow_flaw() {
    let boards = sharp_boards(SHARP_MOVES);
    assert!(boards.len() <= 30 && boards.iter().all(a_judge_could_give));
    let candidates: Vec<Candidate> =
        boards.into_iter().map(|board| Candidate::new(board).unwrap()).collect();
    let is_hidden = |flaw: &Flaw| !candidates.iter().any(|candidate| candidate.exposes(*flaw));
    let mut hidden: Vec<Flaw> = narrow::all().into_par_iter().filter(is_hidden).collect();
    // Such pairs take so many 1024s that a board with one has others, in other directions.
    hidden.retain(|flaw| !matches!(flaw, Flaw::Spares(_, Pair::OfValue(8192..))));
    assert!(hidden.is_empty(), "{hidden:?}");
}
