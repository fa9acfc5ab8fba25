//! The solvers against each other, on seeded boards.

use std::collections::BTreeMap;

use maxtile_boards::answer::longest_side;
use maxtile_boards::corpus;
use maxtile_boards::family::Family;
use maxtile_boards::random::Random;
use maxtile_boards::shrink::shrink;
use maxtile_boards::tight::tight;
use maxtile_core::{AnySolver, Board, Limits, Stop};

use super::charge::Charge;
use super::checks::{Violation, check_all};
use super::{choosy, deep};
use crate::campaign::{Campaign, Findings};

/// The deep boards' numbers start here, so that they take nothing from the other boards' stream.
const DEEP_STREAM: u64 = 1 << 63;

/// The same for the boards that stand in for declined ones.
const SUBSTITUTE_STREAM: u64 = 1 << 62;

type Labelled<'a> = (String, &'a dyn AnySolver);

/// One of the campaign's boards, and the deep one that follows it.
struct Round<'a> {
    depths: Vec<u8>,
    /// The solvers that declined the board, and whether each took another.
    declined: Vec<(&'a str, bool)>,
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
    /// A solver that declines a board gets another, which it takes.
    pub fn test_solvers(&self, solvers: &[(String, &dyn AnySolver)]) -> Findings<Violation> {
        let attempt = |index: usize, stop: Stop<'_>| {
            let random = &mut Random::new(self.seed, index as u64);
            let (kind, board, moves) = self.draw(random);
            let threads = if random.percent(25) { self.threads } else { 1 };
            let limits = Limits::moves(moves).with_threads(threads);
            let mut round = Round { depths: vec![moves], declined: Vec::new(), failure: None };
            round.failure = self.play(&mut round, solvers, (&board, limits), index, stop).err();
            (round.failure.is_some() || !stop()).then_some((kind, round))
        };
        let (mut depths, mut substitutes) = (BTreeMap::new(), BTreeMap::new());
        let mut count = |round: &Round<'_>| {
            round.depths.iter().for_each(|&moves| *depths.entry(moves).or_default() += 1);
            for &(label, took_another) in &round.declined {
                *substitutes.entry(label.to_owned()).or_default() += usize::from(took_another);
            }
        };
        let (tried, last) =
            self.until_failure(attempt, |round| round.failure.is_some(), |round| count(&round));
        let failure = last.inspect(count).and_then(|round| round.failure);
        let failure = failure.map(|failure| match failure {
            Failure::Shallow(violation, limits) => self.shrunk(violation, &limits, solvers),
            Failure::Deep(charge) => charge.shrunk(self.stop),
        });
        Findings { depths, substitutes, ..Findings::new(tried, failure) }
    }

    /// What a solver must pass before it is timed: the boards that show every known mistake, and
    /// then the campaign's.
    #[doc(hidden)]
    pub fn screen_solver(&self, solver: &Labelled<'_>) -> Option<Violation> {
        let moves = self.moves;
        let known = corpus::for_solvers(moves).into_iter();
        let mut known = known.filter_map(|board| choosy::refitted(solver.1, &board, moves));
        let limits = Limits::moves(moves).with_threads(self.threads);
        (known.find_map(|board| self.examine(solver, &board, &limits)))
            .or_else(|| self.test_solvers(std::slice::from_ref(solver)).failure)
    }

    /// What a solver does wrong on this board, shrunk.
    #[doc(hidden)]
    pub fn examine(
        &self,
        solver: &Labelled<'_>,
        board: &Board,
        limits: &Limits,
    ) -> Option<Violation> {
        let alone = std::slice::from_ref(solver);
        let violation = check_all(alone, board, limits, self.stop).err()?;
        Some(self.shrunk(violation, limits, alone))
    }

    /// Tests one board, its substitutes, and the deep boards that follow them.
    fn play<'a>(
        &self,
        round: &mut Round<'a>,
        solvers: &'a [Labelled<'a>],
        (board, limits): (&Board, Limits),
        index: usize,
        stop: Stop<'_>,
    ) -> Result<(), Failure<'a>> {
        let check = |solvers: &[Labelled<'_>], board: &Board, limits: Limits| {
            check_all(solvers, board, &limits, stop)
                .map_err(|wrong| Failure::Shallow(wrong, limits))
        };
        check(solvers, board, limits)?;
        let substitutes = &mut Random::new(self.seed, SUBSTITUTE_STREAM + index as u64);
        for alone in solvers.chunks(1) {
            let (label, solver) = &alone[0];
            if !solver.accepts(board, limits.depth()) {
                let drawn = choosy::draw(*solver, substitutes, self.moves);
                round.declined.push((label, drawn.is_some()));
                if let Some((board, moves)) = drawn {
                    check(alone, &board, Limits::moves(moves).with_threads(limits.threads()))?;
                }
            }
        }
        if self.has_deep_boards {
            let random = &mut Random::new(self.seed, DEEP_STREAM + index as u64);
            // Every other deep board is one that all take, so that none narrows the rest's for good.
            let tested = deep::test_one(solvers, index.is_multiple_of(2), random, stop);
            round.depths.push(tested.as_ref().map_or_else(|charge| charge.moves, |&at| at));
            tested.map_err(Failure::Deep)?;
        }
        Ok(())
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
