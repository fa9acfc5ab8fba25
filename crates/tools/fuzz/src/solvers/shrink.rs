//! Looks for the simplest way to make a solver fail again.

use std::cell::Cell;

use maxtile_boards::shrink::{is_readable, shrink};
use maxtile_core::{Board, Depth, Stop};
use maxtile_registry::Labelled;

use super::checks::check_all;
use super::cross_check::{Counterexample, CrossChecker, View};
use super::trial::Trial;
use super::violation::Violation;

/// The nodes that shrinking may allow its searches in all: a few seconds' worth.
const SHRINKING_NODES: u64 = 60_000_000;

/// A failure of the checks on one board, on as small a board as still fails them.
pub(super) fn shrink_violation(
    mut smallest: Violation,
    solvers: &[Labelled<'_>],
    stop: Stop<'_>,
) -> Violation {
    let (board, limits) = (Board::clone(&smallest.board), smallest.limits);
    shrink(board, smallest.moves, is_readable, |boards| {
        let mut running = boards.iter().take_while(|_| !stop());
        running.position(|board| {
            check_all(solvers, board, &limits, stop).map_err(|found| smallest = found).is_err()
        })
    });
    smallest
}

/// A deep failure, with as few odd settings and as small a board as still fail.
pub(super) fn shrink_counterexample<'a>(
    mut smallest: Box<Counterexample<'a>>,
    stop: Stop<'_>,
) -> Violation {
    let nodes_left = Cell::new(SHRINKING_NODES);
    let again = |counterexample: &Counterexample<'a>, board: &Board, failing_run: Trial<'a>| {
        nodes_left.set(nodes_left.get().checked_sub(failing_run.most_nodes).filter(|_| !stop())?);
        let (mut checker, failing_run) = (
            CrossChecker::new(board, counterexample.moves, stop),
            Trial { enough: None, ..failing_run },
        );
        let witness = counterexample.witness.map(|witness| Trial {
            enough: None,
            most_nodes: failing_run.most_nodes,
            ..witness.at(Depth::Moves(counterexample.moves))
        });
        let mut trials = witness.into_iter().chain([failing_run]);
        let failure = trials.find_map(|trial| checker.run(trial, View::Image(0)).err());
        failure.filter(|failure| failure.failing_run.label == failing_run.label)
    };
    while let Some(plainer) = smallest
        .failing_run
        .plainer()
        .find_map(|failing_run| again(&smallest, &smallest.board, failing_run))
    {
        smallest = plainer;
    }
    if nodes_left.get() > 0 {
        shrink(smallest.board.clone(), smallest.moves, is_readable, |boards| {
            let mut failures =
                boards.iter().map(|board| again(&smallest, board, smallest.failing_run));
            let found = failures
                .by_ref()
                .enumerate()
                .find_map(|(at, counterexample)| Some((at, counterexample?)));
            let (index, smaller) = found?;
            smallest = smaller;
            Some(index)
        });
    }
    smallest.violation()
}
