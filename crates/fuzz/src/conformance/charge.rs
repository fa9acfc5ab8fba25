//! A deep search that went wrong, and the plainest way to make it go wrong again.

use std::cell::Cell;

use maxtile_boards::shrink::shrink;
use maxtile_core::{Board, Depth, Stop};

use super::checks::Violation;
use super::referee::{Referee, View};
use super::trial::Trial;

/// The nodes that shrinking may allow its searches in all: a few seconds' worth.
const SHRINKING_NODES: u64 = 60_000_000;

/// A failure with all that it takes to run it again.
pub(super) struct Charge<'a> {
    pub(super) board: Board,
    pub(super) moves: u8,
    pub(super) culprit: Trial<'a>,
    /// The search that made more than the culprit allowed, if that is the fault.
    pub(super) witness: Option<Trial<'a>>,
    pub(super) problem: String,
}

impl<'a> Charge<'a> {
    pub(super) fn violation(&self) -> Violation {
        let problem = self.culprit.settings(self.moves) + &self.problem;
        Violation::new(self.culprit.label, &self.board, self.moves, problem)
    }

    /// With as few odd settings and as small a board as still fail.
    pub(super) fn shrunk(mut self: Box<Self>, stop: Stop<'_>) -> Violation {
        let nodes_left = Cell::new(SHRINKING_NODES);
        let again = |charge: &Charge<'a>, board: &Board, culprit: Trial<'a>| {
            nodes_left.set(nodes_left.get().checked_sub(culprit.most_nodes).filter(|_| !stop())?);
            let (mut referee, culprit) =
                (Referee::new(board, charge.moves, stop), Trial { enough: None, ..culprit });
            let witness = charge.witness.map(|witness| Trial {
                enough: None,
                most_nodes: culprit.most_nodes,
                ..witness.at(Depth::Moves(charge.moves))
            });
            let mut trials = witness.into_iter().chain([culprit]);
            let failure = trials.find_map(|trial| referee.hear(trial, View::Image(0)).err());
            failure.filter(|failure| failure.culprit.label == culprit.label)
        };
        while let Some(plainer) =
            self.culprit.plainer().find_map(|culprit| again(&self, &self.board, culprit))
        {
            self = plainer;
        }
        if nodes_left.get() > 0 {
            shrink(self.board.clone(), self.moves, super::fuzzing::is_readable, |boards| {
                let mut failures = boards.iter().map(|board| again(&self, board, self.culprit));
                let found =
                    failures.by_ref().enumerate().find_map(|(at, charge)| Some((at, charge?)));
                let (index, smaller) = found?;
                self = smaller;
                Some(index)
            });
        }
        self.violation()
    }
}
