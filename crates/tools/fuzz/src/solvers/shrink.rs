//! Looks for the simplest way to make a solver fail again.

use maxtile_boards::shrink::{is_readable, shrink};
use maxtile_core::{Board, Depth, Direction, Stop};

use super::counterexample::{Checked, Counterexample};
use super::cross_check::{CrossChecker, check_slide};
use super::domain::accepts;
use super::oracle::{independent_of, moves_of, node_work, replayer};
use super::trial::Trial;
use super::violation::Violation;

/// The work that its searches may do in all: a few seconds' worth.
const WORK: u64 = 200_000_000;

/// The shrinker itself solves the board with no more moves than this.
const MOST_MOVES: u8 = 10;

/// The failure with as few odd settings, as few moves and as small a board as still fail.
pub(super) fn shrunk(smallest: Box<Counterexample<'_>>, stop: Stop<'_>) -> Violation {
    let mut shrinker = Shrinker { smallest, work: WORK, stop };
    if shrinker.smallest.was_stopped {
        let trial = shrinker.smallest.trial;
        shrinker.try_any([Trial {
            enough: None,
            most_nodes: trial.most_nodes.saturating_mul(4),
            ..trial
        }]);
    }
    while shrinker.try_any(shrinker.smallest.trial.plainer()) {}
    loop {
        let depth = shrinker.smallest.trial.limits.depth();
        let moves = depth.moves().unwrap_or(u8::MAX).min(MOST_MOVES);
        shrink(shrinker.smallest.board.clone(), moves, is_readable, |boards| {
            boards.iter().position(|board| shrinker.fails(board, shrinker.smallest.trial))
        });
        let fewer = (0..=32).map(Depth::Moves).filter(|&fewer| moves_of(fewer) < moves_of(depth));
        let (trial, is_a_search) = (shrinker.smallest.trial, shrinker.smallest.slide.is_none());
        if !(is_a_search
            && shrinker.try_any(trial.plainer().chain(fewer.map(|fewer| trial.at(fewer)))))
        {
            return shrinker.smallest.violation();
        }
    }
}

struct Shrinker<'a, 'stop> {
    smallest: Box<Counterexample<'a>>,
    work: u64,
    stop: Stop<'stop>,
}

impl<'a> Shrinker<'a, '_> {
    /// Whether one of these fails on the same board.
    fn try_any(&mut self, trials: impl IntoIterator<Item = Trial<'a>>) -> bool {
        let board = self.smallest.board.clone();
        trials.into_iter().any(|trial| self.fails(&board, trial))
    }

    /// If so, that is the smallest failure from now on.
    fn fails(&mut self, board: &Board, trial: Trial<'a>) -> bool {
        if self.work == 0 || (self.stop)() || !accepts(trial.solver, board, trial.limits.depth()) {
            return false;
        }
        let failure = self
            .check(board, trial)
            .err()
            .filter(|found| std::ptr::eq(found.trial.label, trial.label));
        failure.map(|failure| self.smallest = failure).is_some()
    }

    fn check(&mut self, board: &Board, trial: Trial<'a>) -> Checked<'a> {
        if self.smallest.slide.is_some() {
            return Direction::ALL.into_iter().try_for_each(|direction| {
                check_slide(
                    trial,
                    board,
                    direction,
                    &replayer(trial.solver).play(board, &[direction]),
                )
            });
        }
        let (depth, mut checker) = (trial.limits.depth(), CrossChecker::new(board, self.stop));
        let witness = self.smallest.witness.as_ref().map(|(witness, _)| *witness);
        let witness = witness.filter(|witness| accepts(witness.solver, board, depth));
        let witness =
            witness.unwrap_or(Trial::plain(independent_of(trial.solver, board, depth), depth, 0));
        let witness = Trial {
            enough: None,
            most_nodes: witness.most_nodes.max(trial.most_nodes),
            ..witness.at(depth)
        };
        let checked =
            [witness, trial].into_iter().try_for_each(|trial| checker.run(trial).map(drop));
        self.work = self.work.saturating_sub((checker.nodes + 10) * node_work(board));
        checked
    }
}
