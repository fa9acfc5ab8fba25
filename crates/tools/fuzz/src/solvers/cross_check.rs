//! Checks searches of one board against each other. No solver is trusted.
//!
//! A search says two things: these moves make this tile, and nothing makes more than that. The first
//! is checked by playing the moves, and is then a *witness*. The second is a *claim*, which any
//! witness can refute. If one search says that nine moves make 64 at most, and another's nine moves
//! make 128, the first is wrong, whoever the second may be. A search that was stopped, or an inexact
//! one, claims less, and is checked in the same way.

use std::ops::ControlFlow;

use maxtile_core::{Board, Depth, Direction, Record, Solution, Stop, Tile};
use maxtile_pool::panics::catching;
use maxtile_render::units;

use super::oracle::{independent_of, moves_of, node_work, replayer};
use super::trial::{Ending, Trial};
use super::violation::{Violation, ViolationKind, in_one_line, line_in_words};

/// The work that may go into a report's expected answer.
const WORK_FOR_THE_ANSWER: u64 = 300_000_000;

pub(super) type Checked<'a, T = ()> = Result<T, Box<Counterexample<'a>>>;

/// A failure with all that it takes to run it again.
pub(super) struct Counterexample<'a> {
    pub(super) board: Board,
    pub(super) trial: Trial<'a>,
    /// The move, if it was a slide that failed.
    pub(super) slide: Option<Direction>,
    /// The search that made more than this one allowed, if that is the fault.
    pub(super) witness: Option<(Trial<'a>, Solution)>,
    /// Its tile, if its moves are the fault.
    reported: Option<Tile>,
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
            |direction| (direction, Box::new(replayer(trial.solver).play(&board, &[direction])));
        Violation {
            solver: trial.label.to_owned(),
            limits: trial.limits,
            kind,
            got,
            expected,
            expected_by: by.label.to_owned(),
            slide: slide.map(slid),
            has_other_thresholds: trial.with_other_thresholds().is_some(),
            was_stopped,
            board: Box::new(board),
        }
    }
}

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
    stop: Stop<'b>,
}

impl<'a, 'b> CrossChecker<'a, 'b> {
    pub(super) fn new(board: &'b Board, stop: Stop<'b>) -> Self {
        CrossChecker { board, searches: Vec::new(), stop }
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
        let Ending { solution, was_stopped, .. } = &ending;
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
