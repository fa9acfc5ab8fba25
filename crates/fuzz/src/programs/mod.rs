//! Tests somebody's program, and explains its failure.

mod area;
mod extent;
mod failure;
mod investigate;
mod printed;
mod probes;
mod shrinker;
mod subject;
mod suspects;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::BTreeMap;
use std::time::Duration;

use maxtile_core::Stop;
use maxtile_verdict::{Fault, Location, Runner};

pub use self::failure::Failure;
use self::investigate::{bare, investigate};
pub use self::printed::{PrintedMoves, WrongMove};
use self::subject::Subject;
use self::trial::Trial;
use crate::campaign::{Campaign, Findings};
use crate::parallel::in_order;
use maxtile_boards::stream::Stream;

/// An investigation is given this many of the boards that passed: the whole suite, and some more.
const REMEMBERED_TRIALS: usize = 100;

/// About this many of them are run under the sanitizers, if all passed.
const INSPECTIONS: usize = 20;

/// The stream of boards, up to the first failure.
struct Screening {
    tried: BTreeMap<&'static str, usize>,
    passed: Vec<Trial>,
    slowest: Option<Duration>,
    first_failure: Option<(Trial, Fault)>,
}

impl Campaign<'_> {
    /// Tests a program against the default solver, on boards that a judge could give.
    ///
    /// # Errors
    /// If the program cannot be started.
    pub fn test_program<R: Runner>(&self, program: &R) -> Result<Findings<Failure>, R::Error> {
        let subject = Subject::new(program, self);
        let screening = screen(&subject)?;
        let Screening { tried, passed, slowest, first_failure } = &screening;
        let mut trials = passed.iter().chain(first_failure.iter().map(|(first, _)| first));
        let prints = trials.any(|trial| printed::may_print_boards(&trial.run));
        let check_moves = |failing: Option<&Trial>| -> Option<PrintedMoves> {
            prints.then(|| printed::check(program, self, failing.map(|trial| &trial.board)))?
        };
        let Some((first, fault)) = first_failure else {
            let (location, printed_moves) = (inspect(&subject, passed), check_moves(None));
            let nothing = Findings::new(tried.clone(), None);
            return Ok(Findings { slowest: *slowest, location, printed_moves, ..nothing });
        };
        (self.on_failure)(&bare(&subject, first, *fault));

        let lenient = subject.ignoring_debug_output();
        let again = ends_with_its_answer(first).then(|| screen(&lenient)).transpose()?;
        let (tried, failure) = match &again {
            Some(Screening {
                tried, passed, first_failure: Some((second, second_fault)), ..
            }) => {
                let behind = |failure: Failure| Failure {
                    fault: *fault,
                    second_fault: Some(failure.fault),
                    ..failure
                };
                (self.on_failure)(&behind(bare(&lenient, second, *second_fault)));
                let moves = check_moves(Some(second));
                (tried, behind(investigate(&lenient, second, *second_fault, passed, moves)))
            }
            _ => {
                let mut failure =
                    investigate(&subject, first, *fault, passed, check_moves(Some(first)));
                let count: usize = again.iter().flat_map(|again| again.tried.values()).sum();
                if count > 1 {
                    let fact =
                        format!("The last number that it printed was right on all {count} boards.");
                    failure.facts = vec![fact];
                }
                (tried, failure)
            }
        };
        let printed_moves = failure.printed_moves.clone();
        Ok(Findings {
            slowest: *slowest,
            printed_moves,
            ..Findings::new(tried.clone(), Some(failure))
        })
    }

    /// As [`Campaign::test_program`], but only says what is wrong with the first failing run.
    ///
    /// # Errors
    /// If the program cannot be started.
    pub fn screen_program<R: Runner>(&self, program: &R) -> Result<Option<Fault>, R::Error> {
        let screening = screen(&Subject::new(program, self))?;
        Ok(screening.first_failure.map(|(_, fault)| fault))
    }
}

fn screen<R: Runner>(subject: &Subject<'_, R>) -> Result<Screening, R::Error> {
    let stream = Stream::new(subject.campaign.seed, subject.campaign.moves);
    let attempt = |index: usize, stop: Stop<'_>| {
        let (kind, board) = stream.board(index);
        Some((kind, subject.run(board, stop)?))
    };
    let (mut passed, mut slowest) = (Vec::new(), None);
    let remember = |trial: Result<Trial, R::Error>| {
        slowest = slowest.max(trial.as_ref().ok().map(|trial| trial.run.cpu_time));
        passed.extend(trial.ok().filter(|_| passed.len() < REMEMBERED_TRIALS));
    };
    let is_failure = |trial: &Result<Trial, R::Error>| !trial.as_ref().is_ok_and(Trial::passed);
    let (tried, failure) = subject.campaign.until_failure(attempt, is_failure, remember);
    let first_failure =
        failure.transpose()?.and_then(|trial| trial.fault.map(|fault| (trial, fault)));
    Ok(Screening { tried, passed, slowest, first_failure })
}

/// Whether the trial has debug output, and its last number could be meant as the answer. It is not
/// where the right answer comes first and something else follows.
fn ends_with_its_answer(trial: &Trial) -> bool {
    let starts_with_it = trial.run.stdout.lines().next() == Some(&trial.expected.to_string());
    trial.fault == Some(Fault::ExtraOutput)
        && trial.run.last_number().is_some_and(|last| last == trial.expected || !starts_with_it)
}

/// What the sanitizers find on a sample of the boards: some of every size, and the fullest.
fn inspect(subject: &Subject<'_, impl Runner>, passed: &[Trial]) -> Option<Location> {
    let spaced = passed.iter().step_by(passed.len().div_ceil(INSPECTIONS).max(1));
    let fullest = passed.iter().max_by_key(|trial| trial.board.tiles().count());
    let sample: Vec<&Trial> = spaced.chain(fullest).collect();
    let attempt = |index: usize, stop: Stop<'_>| {
        Some(subject.program.inspect(&sample[index].board.to_string(), stop))
    };
    let Campaign { threads, stop, .. } = *subject.campaign;
    in_order(sample.len(), threads, stop, attempt, Option::is_some).pop().flatten()
}
