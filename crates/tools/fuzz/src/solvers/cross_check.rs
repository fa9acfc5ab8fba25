//! Checks many searches of one board against each other, where no unpruned search could give the answer.
//!
//! A search says two things: these moves make this tile, and nothing makes more than that. The first
//! is checked by playing the moves, and is then a *witness*. The second is a *claim*, which any
//! witness can refute. If one search says that nine moves make 64 at most, and another's nine moves
//! make 128, the first is wrong, whoever the second may be. So no solver is trusted.
//!
//! Two laws bring in other boards. The eight images of a board, turned and mirrored, have its answer.
//! And its answer is the best of its four children's, which have one move fewer.

use maxtile_core::{Board, Depth, Direction, Solver, Stop, Tile};
use maxtile_table::Table;

use super::checks::check_moves;
use super::trial::{Ending, Trial};
use super::violation::{Problem, Violation, ViolationKind};

/// Which board a search gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    /// Image 0 is the board itself.
    Image(usize),
    Child(Direction),
}

impl View {
    /// The moves that it has already played.
    fn played(self) -> usize {
        usize::from(matches!(self, View::Child(_)))
    }
}

/// A failure with all that it takes to run it again.
pub(super) struct Counterexample<'a> {
    pub(super) board: Board,
    pub(super) moves: u8,
    pub(super) failing_run: Trial<'a>,
    /// The search that made more than the failing run allowed, if that is the fault.
    pub(super) witness: Option<Trial<'a>>,
    pub(super) problem: Problem,
}

impl Counterexample<'_> {
    pub(super) fn violation(&self) -> Violation {
        let (kind, words) = &self.problem;
        let problem = (*kind, self.failing_run.settings(self.moves) + words);
        Violation::new(
            self.failing_run.label,
            &self.board,
            self.failing_run.at(Depth::Moves(self.moves)).limits,
            problem,
        )
    }
}

struct Witness<'a> {
    trial: Trial<'a>,
    tile: Tile,
    /// Its moves from the checker's board, and the first of them unless they are an image's.
    length: usize,
    first: Option<Direction>,
}

struct Claim<'a> {
    trial: Trial<'a>,
    view: View,
    at_most: Tile,
}

impl Claim<'_> {
    fn is_refuted_by(&self, witness: &Witness<'_>) -> bool {
        let reach = |moves: u8| -> usize { usize::from(moves) + self.view.played() };
        witness.tile > self.at_most
            && self.trial.limits.depth().moves().is_none_or(|moves| witness.length <= reach(moves))
            && !matches!(self.view, View::Child(first) if witness.first != Some(first))
    }
}

pub(super) struct CrossChecker<'a, 'stop> {
    images: [Board; 8],
    /// The depth that is being tested. A longer line is no witness, so that `memo` can confirm any.
    pub(super) moves: u8,
    witnesses: Vec<Witness<'a>>,
    claims: Vec<Claim<'a>>,
    stop: Stop<'stop>,
}

impl<'a, 'stop> CrossChecker<'a, 'stop> {
    pub(super) fn new(board: &Board, moves: u8, stop: Stop<'stop>) -> Self {
        CrossChecker { images: board.symmetries(), moves, witnesses: vec![], claims: vec![], stop }
    }

    /// Runs a search, and checks its result against every earlier one.
    pub(super) fn run(
        &mut self,
        trial: Trial<'a>,
        view: View,
    ) -> Result<Ending, Box<Counterexample<'a>>> {
        let board = self.board(view);
        let ending = (trial.run(&board, self.stop)).map_err(|panic| {
            self.counterexample(trial, view, None, (ViolationKind::Panic, format!("it {panic}")))
        })?;
        let solution = &ending.solution;
        // Unlimited moves may end with a range when memory is short.
        let must_be_proven = !ending.was_stopped && trial.limits.depth().moves().is_some();
        let checked = check_moves(trial.label, &board, &trial.limits, solution);
        checked.map_err(|problem| self.counterexample(trial, view, None, problem))?;
        if must_be_proven && !solution.is_proven() {
            let words =
                format!("it ends at {} with no proof, though nothing stopped it", solution.tile());
            return Err(self.counterexample(trial, view, None, (ViolationKind::Unproven, words)));
        }

        let length = solution.moves().len() + view.played();
        let first = match view {
            View::Image(0) => solution.moves().first().copied(),
            View::Image(_) => None,
            View::Child(direction) => Some(direction),
        };
        if length <= self.moves.into() {
            self.witnesses.push(Witness { trial, tile: solution.tile(), length, first });
        }
        self.claims.push(Claim { trial, view, at_most: solution.upper_bound() });
        self.refutation().map_or(Ok(ending), Err)
    }

    /// Only the newest claim and the newest witness can be part of one.
    fn refutation(&self) -> Option<Box<Counterexample<'a>>> {
        let (claims, witnesses) = (self.claims.iter(), self.witnesses.iter());
        let mut pairs = (witnesses.filter_map(|witness| Some((self.claims.last()?, witness))))
            .chain(claims.filter_map(|claim| Some((claim, self.witnesses.last()?))));
        let (claim, witness) = pairs.find(|(claim, witness)| claim.is_refuted_by(witness))?;
        let (at_most, tile, other) = (claim.at_most, witness.tile, witness.trial.label);
        let words = format!("it rules out more than {at_most}, but {other}'s moves make {tile}");
        Some(self.counterexample(
            claim.trial,
            claim.view,
            Some(witness.trial),
            (ViolationKind::WrongAnswer, words),
        ))
    }

    pub(super) fn board(&self, view: View) -> Board {
        match view {
            View::Image(image) => self.images[image].clone(),
            View::Child(direction) => Table.slide(&self.images[0], direction),
        }
    }

    fn counterexample(
        &self,
        failing_run: Trial<'a>,
        view: View,
        witness: Option<Trial<'a>>,
        problem: Problem,
    ) -> Box<Counterexample<'a>> {
        let tested = self.moves.saturating_sub(view.played() as u8);
        let moves = failing_run.limits.depth().moves().map_or(tested, |given| given.min(tested));
        Box::new(Counterexample { board: self.board(view), moves, failing_run, witness, problem })
    }
}
