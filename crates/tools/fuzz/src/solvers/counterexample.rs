//! A failure while it can still be run again. Its report is a [`Violation`].

use std::ops::ControlFlow;

use maxtile_core::{Board, Direction, Record, Solution, Tile};

use super::oracle::{independent_of, node_work, replayer};
use super::trial::Trial;
use super::violation::{Violation, ViolationKind};

/// The work that may go into a report's expected answer.
const WORK_FOR_THE_ANSWER: u64 = 300_000_000;

pub(super) type Checked<'a, T = ()> = Result<T, Box<Counterexample<'a>>>;

pub(super) struct Counterexample<'a> {
    pub(super) board: Board,
    pub(super) trial: Trial<'a>,
    /// The move, if it was a slide that failed.
    pub(super) slide: Option<Direction>,
    /// The search that made more than this one allowed, if that is the fault.
    pub(super) witness: Option<(Trial<'a>, Solution)>,
    /// Its tile, if its moves are the fault.
    pub(super) reported: Option<Tile>,
    pub(super) was_stopped: bool,
    pub(super) kind: ViolationKind,
    pub(super) got: String,
}

impl<'a> Counterexample<'a> {
    pub(super) fn new(
        board: &Board,
        trial: Trial<'a>,
        kind: ViolationKind,
        got: String,
    ) -> Box<Self> {
        let board = board.clone();
        Box::new(Counterexample {
            board,
            trial,
            slide: None,
            witness: None,
            reported: None,
            was_stopped: false,
            kind,
            got,
        })
    }

    pub(super) fn violation(self) -> Violation {
        let Counterexample { board, trial, slide, witness, reported, was_stopped, kind, got } =
            self;
        let depth = trial.limits.depth();
        let other = independent_of(trial.solver, &board, depth);
        let other = Trial::plain(other, depth, WORK_FOR_THE_ANSWER / node_work(&board));
        let found = other.run(&board, &|| false).map_or_else(
            |_| Record::new(&board, depth).conclude(ControlFlow::Break(())),
            |ending| ending.solution,
        );
        let (by, expected) = witness.filter(|(_, made)| made.tile() > found.tile()).map_or(
            (other, found),
            |(by, made)| {
                // Its proof may be for fewer moves.
                let mut record = Record::new(&board, depth);
                record.offer(made.tile(), made.moves().iter().copied(), &mut ());
                (by, record.conclude(ControlFlow::Break(())))
            },
        );
        // Where the tile is wrong too, that says more than its moves.
        let may_be_low = was_stopped || !trial.solver.is_exact();
        let is_wrong =
            |tile: Tile| tile > expected.upper_bound() || (tile < expected.tile() && !may_be_low);
        let kind = if reported.is_some_and(is_wrong) { ViolationKind::WrongAnswer } else { kind };
        let slid =
            |direction| Box::new((direction, replayer(trial.solver).play(&board, &[direction])));
        Violation {
            solver: trial.label.to_owned(),
            limits: trial.limits,
            kind,
            got,
            expected: Box::new(expected),
            expected_by: by.label.into(),
            slide: slide.map(slid),
            has_other_thresholds: trial.with_other_thresholds().is_some(),
            was_stopped,
            board: Box::new(board),
        }
    }
}
