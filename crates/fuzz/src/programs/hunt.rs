//! From a program's first failure to a small board and a named mistake.

use maxtile_core::{Board, Limits, Solution};
use maxtile_mistakes::{Mistake, Prediction};
use maxtile_verdict::{Fault, Run, Runner};

use crate::boards::answer::answer;
use crate::boards::family::{JUDGE_EXPONENTS, a_judge_could_give, power};
use crate::boards::random::Random;
use crate::boards::shrink::{shrink, size};
use crate::boards::tight::{close_values, few_small_tiles, tight};
use crate::campaign::Campaign;
use crate::parallel::in_order;
use crate::programs::diagnose::Suspects;
use crate::programs::subject::{Subject, Trial};

/// How often a failing board is run again, to see whether the program repeats itself.
const REPEATS: usize = 4;

/// Shrinking is paid for in runs, not in seconds, so that a seed always gives the same board.
const NATIVE_RUNS: usize = 1200;
const OTHER_RUNS: usize = 180;

/// A failure that is only seen by waiting for a limit is shrunk by this many steps at most.
const SLOW_STEPS: usize = 3;

/// The smallest failure found, and what explains it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The board.
    pub board: Board,
    /// Its right answer, with the moves.
    pub solution: Solution,
    /// What the program did with it.
    pub run: Run,
    /// What is wrong with that.
    pub fault: Fault,
    /// For [`Fault::Unstable`], a run on the same board that went differently.
    pub other_run: Option<Run>,
    /// The known mistakes that fit every run, likeliest first.
    pub diagnosis: Vec<&'static Mistake>,
}

/// `first` is the last of the subject's trials, and has `fault`.
pub(crate) fn investigate(
    mut subject: Subject<'_, impl Runner>,
    first: Trial,
    fault: Fault,
    corpus: &[Board],
) -> Failure {
    let campaign = subject.campaign;
    let mut other_run = differing_run(&mut subject, &first);
    let mut suspects = (other_run.is_none() && first.behaviour().is_some())
        .then(|| Suspects::find(&mut subject, corpus));

    let runs_left = if subject.program.runs_are_cheap() { NATIVE_RUNS } else { OTHER_RUNS };
    let mut shrinker =
        Shrinker { subject: &mut subject, smallest: first, fault, runs_left, steps: 0 };
    if other_run.is_none() {
        shrinker.shrink(suspects.as_ref().and_then(Suspects::first));
    }
    let Shrinker { smallest, steps, .. } = shrinker;
    if steps > 0 {
        other_run = differing_run(&mut subject, &smallest);
    }
    if let Some(suspects) = &mut suspects {
        suspects.narrow(&subject);
    }
    Failure {
        solution: maxtile_solvers::DEFAULT.solve(&smallest.board, &Limits::moves(campaign.moves)),
        board: smallest.board,
        run: smallest.run,
        fault: if other_run.is_some() { Fault::Unstable } else { fault },
        diagnosis: suspects.filter(|_| other_run.is_none()).map_or_else(Vec::new, Suspects::ranked),
        other_run,
    }
}

/// A run on the same board with another result. Only answers and crashes are worth repeating.
fn differing_run(subject: &mut Subject<'_, impl Runner>, trial: &Trial) -> Option<Run> {
    if !matches!(trial.fault, Some(Fault::WrongAnswer | Fault::Crash)) {
        return None;
    }
    let differs = |again: &Trial| -> bool {
        again.fault != trial.fault
            || (again.fault != Some(Fault::Crash) && again.run.stdout != trial.run.stdout)
    };
    let repeats = subject.try_boards(&vec![trial.board.clone(); REPEATS], differs);
    repeats.last().filter(|again| differs(again)).map(|again| again.run.clone())
}

struct Shrinker<'a, 'campaign, R> {
    subject: &'a mut Subject<'campaign, R>,
    smallest: Trial,
    /// A smaller board must fail in the same way.
    fault: Fault,
    runs_left: usize,
    steps: usize,
}

impl<R: Runner> Shrinker<'_, '_, R> {
    fn shrink(&mut self, model: Option<&Mistake>) {
        let campaign = self.subject.campaign;
        let predicted =
            model.map(|model| smallest_for_model(model, &self.smallest.board, campaign));
        let model_was_right = predicted.is_some_and(|board| {
            board == self.smallest.board || self.first_failing(&[board]).is_some()
        });
        if model_was_right {
            // Little is left to gain: a few runs check that no nearby board is smaller.
            self.runs_left = self.runs_left.min(OTHER_RUNS / 3);
        } else {
            self.restart_from_small_sides();
        }
        shrink(self.smallest.board.clone(), campaign.moves, a_judge_could_give, |boards| {
            self.first_failing(boards)
        });
    }

    /// Small steps get stuck on large boards. A fresh failure on a small one is often easier to find.
    fn restart_from_small_sides(&mut self) {
        let Campaign { seed, moves, .. } = *self.subject.campaign;
        let share = self.runs_left / 8;
        for side in 1..self.smallest.board.side().min(6) {
            let count = if side == 1 { 2 } else { share / if side == 2 { 2 } else { 1 } };
            let board = |index: usize| -> Board {
                tight(&mut Random::new(seed ^ side as u64, index as u64), side, moves)
            };
            if self.first_failing(&(0..count).map(board).collect::<Vec<Board>>()).is_some() {
                return;
            }
        }
    }

    fn first_failing(&mut self, boards: &[Board]) -> Option<usize> {
        let is_slow =
            matches!(self.fault, Fault::Timeout | Fault::EndlessOutput | Fault::OutOfMemory);
        // A large board takes a slow program several times as long as starting does.
        let price = |board: &Board| -> usize { 1 + board.cells().len() / 128 };
        let mut budget = if is_slow && self.steps >= SLOW_STEPS { 0 } else { self.runs_left };
        let affordable = boards
            .iter()
            .take_while(|board| {
                budget.checked_sub(price(board)).map(|left| budget = left).is_some()
            })
            .count();

        let fault = Some(self.fault);
        let trials = self.subject.try_boards(&boards[..affordable], |trial| {
            trial.fault == fault || trial.fault == Some(Fault::Timeout)
        });
        self.runs_left -= trials.iter().map(|trial| price(&trial.board)).sum::<usize>();
        let last = trials.last()?;
        if last.fault == fault {
            (self.smallest, self.steps) = (last.clone(), self.steps + 1);
            return Some(trials.len() - 1);
        }
        None
    }
}

/// The smallest board found on which `model` is wrong. Asking a model costs no process.
fn smallest_for_model(model: &Mistake, start: &Board, campaign: &Campaign<'_>) -> Board {
    let Campaign { seed, moves, threads, stop, .. } = *campaign;
    let fails = |board: &Board| -> bool {
        model.predict(board, moves).is_some_and(|prediction| {
            prediction != Prediction::Prints(answer(board, moves).value())
        })
    };
    let first_failing = |boards: &[Board]| -> Option<usize> {
        let results = in_order(
            boards.len(),
            threads,
            stop,
            |index, _| Some(fails(&boards[index])),
            |&failed| failed,
        );
        results.iter().position(|&failed| failed)
    };
    let mut smallest = shrink(start.clone(), moves, a_judge_could_give, first_failing);
    for side in 1..=smallest.side().min(8) {
        let mut boards = vec![Board::from_fn(side, |_, _| power(*JUDGE_EXPONENTS.end()))];
        let count = if side == 3 || side == 4 { 1500 } else { 150 };
        for index in 0..count {
            let random = &mut Random::new(seed ^ side as u64, index);
            boards.extend([close_values(random, side), few_small_tiles(random, side)]);
        }
        boards.sort_by_cached_key(size);
        // Different starts end in different dead ends, so several are shrunk.
        let mut rest = boards.as_slice();
        for _ in 0..6 {
            let Some(index) = first_failing(rest) else { break };
            smallest = std::cmp::min_by_key(
                smallest,
                shrink(rest[index].clone(), moves, a_judge_could_give, first_failing),
                size,
            );
            rest = &rest[index + 1..];
        }
        if smallest.side() <= side {
            break;
        }
    }
    smallest
}
