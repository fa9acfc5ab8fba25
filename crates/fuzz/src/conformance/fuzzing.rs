//! The solvers against each other, on seeded boards.

use maxtile_core::{AnySolver, Board, Limits, Stop};

use super::checks::{Violation, check_all};
use crate::boards::answer::longest_side;
use crate::boards::family::Family;
use crate::boards::random::Random;
use crate::boards::shrink::shrink;
use crate::boards::tight::tight;
use crate::campaign::{Campaign, Findings};

impl Campaign<'_> {
    /// Tests labelled solvers with [`check_board`](super::check_board), on tight boards and boards
    /// of every family. If the campaign has several threads, so does a quarter of the searches.
    pub fn test_solvers(&self, solvers: &[(String, &dyn AnySolver)]) -> Findings<Violation> {
        let attempt = |index: usize, stop: Stop<'_>| {
            let random = &mut Random::new(self.seed, index as u64);
            let (kind, board, moves) = self.draw(random);
            let threads = if random.percent(25) { self.threads } else { 1 };
            let limits = Limits::moves(moves).with_threads(threads);
            let violation = check_all(solvers, &board, &limits, stop).err();
            (violation.is_some() || !stop()).then_some((kind, violation.zip(Some(limits))))
        };
        let (tried, failure) = self.until_failure(attempt, Option::is_some, drop);
        let shrunk = |(violation, limits)| self.shrunk(violation, &limits, solvers);
        Findings { tried, failure: failure.flatten().map(shrunk), slowest: None, location: None }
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
        // A step may merge tiles past what the reader takes back.
        let readable = |board: &Board| -> bool { Board::from_rows(&board.to_rows()).is_ok() };
        shrink(board, moves, readable, |boards| {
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
