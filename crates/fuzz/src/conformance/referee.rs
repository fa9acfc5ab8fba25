//! Holds many searches of one board to each other, where no plain search could tell the answer.
//!
//! A search says two things: these moves make this tile, and nothing makes more than that. The first
//! is checked by playing the moves, and is then a *witness*. The second is a *claim*, which any
//! witness can refute. If one search says that nine moves make 64 at most, and another's nine moves
//! make 128, the first is wrong, whoever the second may be. So no solver is trusted.
//!
//! Two laws bring in other boards. The eight images of a board, turned and mirrored, have its answer.
//! And its answer is the best of its four children's, which have one move fewer.

use maxtile_core::{Board, Direction, Solver, Stop, Tile};
use maxtile_table::Table;

use super::charge::Charge;
use super::checks::line_problem;
use super::trial::{Ending, Trial};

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

struct Witness<'a> {
    trial: Trial<'a>,
    tile: Tile,
    /// Its moves from the referee's board, and the first of them unless they are an image's.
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

pub(super) struct Referee<'a, 'stop> {
    images: [Board; 8],
    /// The depth that is being tested. A longer line is no witness, so that `memo` can confirm any.
    pub(super) moves: u8,
    witnesses: Vec<Witness<'a>>,
    claims: Vec<Claim<'a>>,
    stop: Stop<'stop>,
}

impl<'a, 'stop> Referee<'a, 'stop> {
    pub(super) fn new(board: &Board, moves: u8, stop: Stop<'stop>) -> Self {
        Referee { images: board.symmetries(), moves, witnesses: vec![], claims: vec![], stop }
    }

    /// Runs a search, and holds it to all before it, and those to it.
    pub(super) fn hear(&mut self, trial: Trial<'a>, view: View) -> Result<Ending, Box<Charge<'a>>> {
        let board = self.board(view);
        let ending = (trial.run(&board, self.stop))
            .map_err(|panic| self.charge(trial, view, None, format!("it {panic}")))?;
        let solution = &ending.solution;
        // Unlimited moves may end with a range when memory is short.
        let must_be_proven = !ending.was_stopped && trial.limits.depth().moves().is_some();
        let unproven = (must_be_proven && !solution.is_proven()).then(|| {
            format!("it ends at {} with no proof, though nothing stopped it", solution.tile())
        });
        if let Some(problem) =
            line_problem(trial.label, &board, &trial.limits, solution).or(unproven)
        {
            return Err(self.charge(trial, view, None, problem));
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
    fn refutation(&self) -> Option<Box<Charge<'a>>> {
        let (claims, witnesses) = (self.claims.iter(), self.witnesses.iter());
        let mut pairs = (witnesses.filter_map(|witness| Some((self.claims.last()?, witness))))
            .chain(claims.filter_map(|claim| Some((claim, self.witnesses.last()?))));
        let (claim, witness) = pairs.find(|(claim, witness)| claim.is_refuted_by(witness))?;
        let (at_most, tile, other) = (claim.at_most, witness.tile, witness.trial.label);
        let problem = format!("it rules out more than {at_most}, but {other}'s moves make {tile}");
        Some(self.charge(claim.trial, claim.view, Some(witness.trial), problem))
    }

    pub(super) fn board(&self, view: View) -> Board {
        match view {
            View::Image(image) => self.images[image].clone(),
            View::Child(direction) => Table.slide(&self.images[0], direction),
        }
    }

    fn charge(
        &self,
        culprit: Trial<'a>,
        view: View,
        witness: Option<Trial<'a>>,
        problem: String,
    ) -> Box<Charge<'a>> {
        let tested = self.moves.saturating_sub(view.played() as u8);
        let moves = culprit.limits.depth().moves().map_or(tested, |given| given.min(tested));
        Box::new(Charge { board: self.board(view), moves, culprit, witness, problem })
    }
}
