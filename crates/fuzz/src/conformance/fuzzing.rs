//! The solvers against each other, on seeded boards.

use std::collections::BTreeMap;

use maxtile_boards::answer::longest_side;
use maxtile_boards::family::Family;
use maxtile_boards::random::Random;
use maxtile_boards::shrink::shrink;
use maxtile_boards::tight::tight;
use maxtile_core::{AnySolver, Board, Limits, Stop};

use super::charge::Charge;
use super::checks::{Violation, check_all};
use super::deep;
use crate::campaign::{Campaign, Findings};

/// The deep boards' numbers start here, so that they take nothing from the other boards' stream.
const DEEP_STREAM: u64 = 1 << 63;

/// One of the campaign's boards, and the deep one that follows it.
struct Round<'a> {
    depths: Vec<u8>,
    failure: Option<Failure<'a>>,
}

enum Failure<'a> {
    Shallow(Violation, Limits),
    Deep(Box<Charge<'a>>),
}

/// A step of shrinking may merge tiles past what the reader takes back.
pub(super) fn is_readable(board: &Board) -> bool {
    board.largest().value() <= maxtile_core::Tile::MAX_INPUT
}

impl Campaign<'_> {
    /// Tests labelled solvers with [`check_board`](super::check_board), on tight boards and boards
    /// of every family. If the campaign has several threads, so does a quarter of the searches.
    pub fn test_solvers(&self, solvers: &[(String, &dyn AnySolver)]) -> Findings<Violation> {
        let attempt = |index: usize, stop: Stop<'_>| {
            let random = &mut Random::new(self.seed, index as u64);
            let (kind, board, moves) = self.draw(random);
            let threads = if random.percent(25) { self.threads } else { 1 };
            let limits = Limits::moves(moves).with_threads(threads);
            let mut round = Round { depths: vec![moves], failure: None };
            if let Err(violation) = check_all(solvers, &board, &limits, stop) {
                round.failure = Some(Failure::Shallow(violation, limits));
            } else if self.has_deep_boards {
                let random = &mut Random::new(self.seed, DEEP_STREAM + index as u64);
                let tested = deep::test_one(solvers, random, stop);
                round.depths.push(tested.as_ref().map_or_else(|charge| charge.moves, |&at| at));
                round.failure = tested.err().map(Failure::Deep);
            }
            (round.failure.is_some() || !stop()).then_some((kind, round))
        };
        let mut depths = BTreeMap::new();
        let mut count = |round: &Round<'_>| {
            round.depths.iter().for_each(|&moves| *depths.entry(moves).or_default() += 1)
        };
        let (tried, last) =
            self.until_failure(attempt, |round| round.failure.is_some(), |round| count(&round));
        let failure = last.inspect(count).and_then(|round| round.failure);
        let failure = failure.map(|failure| match failure {
            Failure::Shallow(violation, limits) => self.shrunk(violation, &limits, solvers),
            Failure::Deep(charge) => charge.shrunk(self.stop),
        });
        Findings { tried, depths, failure, slowest: None, location: None }
    }

    /// The name of a kind of board, one such board, and the moves to play on it.
    fn draw(&self, random: &mut Random) -> (&'static str, Board, u8) {
        let family = random.pick(Family::ALL);
        let any_depth = random.between(0, self.moves.into()) as u8;
        let moves = random.pick(&[self.moves, any_depth]);
        // Most boards are small: they are far quicker, and their rare cases are more common.
        let longest = longest_side(moves).min(random.pick(&[4, 6, 8, 20]));
        let side = random.between(1, longest);
        if random.percent(25) {
            ("tight", tight(random, side, moves), moves)
        } else {
            (family.name(), family.generate(random, side), moves)
        }
    }

    fn shrunk(
        &self,
        mut smallest: Violation,
        limits: &Limits,
        solvers: &[(String, &dyn AnySolver)],
    ) -> Violation {
        let (board, moves) = (Board::clone(&smallest.board), smallest.moves);
        shrink(board, moves, is_readable, |boards| {
            let mut running = boards.iter().take_while(|_| !(self.stop)());
            running.position(|board| {
                check_all(solvers, board, limits, self.stop)
                    .map_err(|violation| smallest = violation)
                    .is_err()
            })
        });
        smallest
    }
}
