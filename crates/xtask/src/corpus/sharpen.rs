//! Chooses the sharp boards, and checks that those in the tree still do their job.

use std::cmp::Reverse;

use maxtile_boards::answer::answer;
use maxtile_boards::generate::{Random, close_values, pair_board, sequences_to, tight};
use maxtile_core::{Board, Direction, Tile};
use rayon::prelude::*;

use super::narrow::{self, Flaw};

/// The most moves at which every sequence of a flawed search can be tried.
const SHALLOW: u8 = 5;

/// The most boards in a set.
const MOST: usize = 32;

struct Candidate {
    board: Board,
    moves: u8,
    answer: Tile,
    best_sequences: Vec<Vec<Direction>>,
}

impl Candidate {
    /// `None` for a board with so many best sequences that it hides too much.
    fn new(board: Board, moves: u8) -> Option<Candidate> {
        let (answer, few) = (answer(&board, moves), if moves <= SHALLOW { 8 } else { 16 });
        let best_sequences = sequences_to(answer, &board, moves, few + 1);
        (best_sequences.len() <= few).then_some(Candidate { board, moves, answer, best_sequences })
    }

    /// Whether no best sequence works. The flaw may still reach the answer by luck, on another way.
    fn spoils(&self, flaw: Flaw) -> bool {
        self.best_sequences.iter().all(|moves| {
            let end = (1..=moves.len())
                .try_fold(self.board.clone(), |board, played| flaw.play(&board, &moves[..played]));
            end.is_none_or(|board| board.largest() != self.answer)
        })
    }

    /// Rules out that luck too, where the moves are few enough.
    fn exposes(&self, flaw: Flaw) -> bool {
        self.spoils(flaw)
            && (self.moves > SHALLOW || self.best(flaw, &self.board, &[]) != self.answer)
    }

    fn best(&self, flaw: Flaw, board: &Board, moves: &[Direction]) -> Tile {
        let next = Direction::ALL.into_iter().filter(|_| moves.len() < self.moves.into());
        let tiles = next.filter_map(|direction| {
            let moves = [moves, &[direction]].concat();
            Some(self.best(flaw, &flaw.play(board, &moves)?, &moves))
        });
        tiles.fold(board.largest(), Tile::max)
    }
}

/// Greedy set cover over random boards. Deep searches first get long runs of moves that merge nothing.
pub(super) fn choose(moves: u8) -> Vec<Board> {
    let runs =
        (SHALLOW + 2..=moves).flat_map(|length| [1, 2].map(|index| pair_board(0, index, length)));
    let (mut hidden, mut boards) = (narrow::all(moves), Vec::from_iter(runs.flatten()));
    while boards.len() < MOST {
        // As the flaws get fewer and rarer, more boards are tried.
        let tries = if moves <= SHALLOW { 2_000_000 / hidden.len().max(10) as u64 } else { 60 };
        let candidates = (0..tries).into_par_iter().filter_map(|index| {
            let candidate = Candidate::new(draw(boards.len() as u64, index, moves), moves)?;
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
        println!("sharp board {}: {} flaws to go", boards.len(), hidden.len());
    }
    boards.sort_by_key(Board::side);
    boards
}

fn draw(round: u64, index: u64, moves: u8) -> Board {
    let random = &mut Random::new(round, index);
    if moves <= SHALLOW {
        let side = random.pick(&[4, 4, 5, 5, 6, 7, 8, 9, 13, 20, 20]);
        close_values(random, side)
    } else {
        // Hardly any plain random board needs ten moves.
        let side = random.pick(&[4, 4, 5, 5, 6, 7, 8]);
        tight(random, side, moves)
    }
}

#[cfg(test)]
mod tests {
    use maxtile_boards::generate::a_judge_could_give;
    use maxtile_boards::generate::corpus::sharp_boards;

    use super::*;
    use crate::corpus::narrow::Pair;

    fn hidden(moves: u8) -> Vec<Flaw> {
        let boards = sharp_boards(moves);
        assert!(boards.len() <= MOST && boards.iter().all(a_judge_could_give));
        let candidates: Vec<Candidate> =
            boards.into_iter().filter_map(|board| Candidate::new(board, moves)).collect();
        let is_hidden = |flaw: &Flaw| !candidates.iter().any(|candidate| candidate.exposes(*flaw));
        narrow::all(moves).into_par_iter().filter(is_hidden).collect()
    }

    #[test]
    fn the_five_move_boards_expose_nearly_every_narrow_flaw() {
        let mut hidden = hidden(5);
        // Such pairs take so many 1024s that a board with one has others, in other directions.
        hidden.retain(|flaw| !matches!(flaw, Flaw::Spares(_, Pair::OfValue(8192..))));
        assert!(hidden.is_empty(), "{hidden:?}");
    }

    #[test]
    fn the_ten_move_boards_spoil_most_narrow_flaws() {
        let (hidden, all) = (hidden(10).len(), narrow::all(10).len());
        assert!(hidden * 3 < all, "{hidden} of {all}");
    }
}
