//! Checks searches of one board against each other. No solver is trusted.
//!
//! A search says two things: these moves make this tile, and nothing makes more than that. The first
//! is checked by playing the moves, and is then a *witness*. The second is a *claim*, which any
//! witness can refute. If one search says that nine moves make 64 at most, and another's nine moves
//! make 128, the first is wrong, whoever the second may be. A search that was stopped, or an inexact
//! one, claims less, and is checked in the same way.

use maxtile_boards::text::in_one_line;
use maxtile_core::{Board, Depth, Direction, Solution, Stop, Tile};
use maxtile_pool::panics::catching;
use maxtile_render::units;

use super::counterexample::{Checked, Counterexample};
use super::oracle::{moves_of, replayer};
use super::trial::{Ending, Trial};
use super::violation::{ViolationKind, line_in_words};

/// One move of the trial's solver must give `expected`.
pub(super) fn check_slide<'a>(
    trial: Trial<'a>,
    board: &Board,
    direction: Direction,
    expected: &Board,
) -> Checked<'a> {
    let (kind, got) = match catching(|| trial.solver.play(board, &[direction])) {
        Ok(slid) if slid == *expected => return Ok(()),
        Ok(slid) => (ViolationKind::WrongSlide, in_one_line(&slid)),
        Err(panic) => (ViolationKind::Panic, panic.to_string()),
    };
    let mut counterexample = Counterexample::new(board, trial, kind, got);
    counterexample.slide = Some(direction);
    Err(counterexample)
}

pub(super) struct CrossChecker<'a, 'b> {
    pub(super) board: &'b Board,
    /// Each search so far, and whether it was stopped. Its moves have been played.
    searches: Vec<(Trial<'a>, Solution, bool)>,
    /// Those of all its searches, and of one that failed too.
    pub(super) nodes: u64,
    stop: Stop<'b>,
}

impl<'a, 'b> CrossChecker<'a, 'b> {
    pub(super) fn new(board: &'b Board, stop: Stop<'b>) -> Self {
        CrossChecker { board, searches: Vec::new(), nodes: 0, stop }
    }

    /// The largest tile that some search has made within `depth`.
    pub(super) fn best(&self, depth: Depth) -> Tile {
        let solutions = self.searches.iter().map(|(_, solution, _)| solution);
        let within = solutions.filter(|solution| solution.moves().len() <= moves_of(depth));
        within.map(Solution::tile).fold(self.board.largest(), Tile::max)
    }

    /// Runs a search, and checks its result against every earlier one.
    pub(super) fn run(&mut self, trial: Trial<'a>) -> Checked<'a, Ending> {
        let failure =
            |kind: ViolationKind, got: String| Counterexample::new(self.board, trial, kind, got);
        let ending = (trial.run(self.board, self.stop))
            .map_err(|panic| failure(ViolationKind::Panic, panic.to_string()))?;
        let Ending { solution, was_stopped, nodes } = &ending;
        self.nodes += nodes;
        // Unlimited moves may end with a range when memory is short.
        let must_be_proven =
            !was_stopped && trial.solver.is_exact() && trial.limits.depth() != Depth::Unlimited;
        if let Some(flaw) = flaw_in_moves(&trial, self.board, solution) {
            let got = format!(
                "{}, with {}, which {flaw}",
                solution.tile(),
                line_in_words(solution.moves())
            );
            let mut counterexample = failure(ViolationKind::WrongMoves, got);
            (counterexample.reported, counterexample.was_stopped) =
                (Some(solution.tile()), *was_stopped);
            return Err(counterexample);
        } else if must_be_proven && !solution.is_proven() {
            let got = format!(
                "{} to {}, though nothing stopped it",
                solution.tile(),
                solution.upper_bound()
            );
            return Err(failure(ViolationKind::Unproven, got));
        }
        self.searches.push((trial, solution.clone(), *was_stopped));
        self.refutation().map_or(Ok(ending), Err)
    }

    /// Only a pair with the newest search in it can be one.
    fn refutation(&self) -> Option<Box<Counterexample<'a>>> {
        let (newest, earlier) = self.searches.split_last()?;
        let mut pairs = earlier.iter().flat_map(|other| [(newest, other), (other, newest)]);
        let ((trial, claim, was_stopped), (by, witness, _)) =
            pairs.find(|((trial, claim, _), (_, witness, _))| {
                witness.tile() > claim.upper_bound()
                    && witness.moves().len() <= moves_of(trial.limits.depth())
            })?;
        let at_most = if claim.is_proven() { "" } else { "at most " };
        let got = format!("{at_most}{}", claim.upper_bound());
        let mut counterexample =
            Counterexample::new(self.board, *trial, ViolationKind::WrongAnswer, got);
        (counterexample.witness, counterexample.was_stopped) =
            (Some((*by, witness.clone())), *was_stopped);
        Some(counterexample)
    }
}

/// Has another solver play a solution's moves.
fn flaw_in_moves(trial: &Trial<'_>, board: &Board, solution: &Solution) -> Option<String> {
    let (tile, moves) = (solution.tile(), solution.moves());
    let (earlier, last) = moves.split_at(moves.len().saturating_sub(1));
    let before_the_last = replayer(trial.solver).play(board, earlier);
    let made = replayer(trial.solver).play(&before_the_last, last).largest();
    if moves.len() > moves_of(trial.limits.depth()) {
        Some(format!("is {} too many", units::moves(moves.len() - moves_of(trial.limits.depth()))))
    } else if made != tile {
        Some(format!("really gives {made}"))
    } else {
        (!last.is_empty() && before_the_last.largest() == tile)
            .then(|| "goes on after that tile is made".to_owned())
    }
}
