//! From a program's first failure to its explanation.
//!
//! Each stage takes what the earlier ones found, and returns its own trials: the probes, the
//! suspects, shrinking, and the images of the smallest board. The facts are drawn from them all.

use std::collections::HashSet;

use maxtile_core::{Board, Limits};
use maxtile_verdict::{Fault, Location, Run, Runner};

use super::area::{Conclusion, Evidence, exceeds_the_sum};
use super::extent;
use super::failure::Failure;
use super::probes::{self, Probes};
use super::shrinker::smallest_failure;
use super::subject::Subject;
use super::suspects::Suspects;
use super::trial::{Trial, is_slow_to_show};
use maxtile_boards::shrink::size;
use maxtile_boards::suite::suite;

/// How often a failing board is run again, to see whether the program repeats itself.
const REPEATS: usize = 4;

/// The rest of the suite is run up to this side. Larger boards are slow, and say little more.
const SUITE_SIDE: usize = 9;

/// `first` has `fault`, and came after the trials that `passed`.
pub(super) fn investigate(
    subject: &Subject<'_, impl Runner>,
    first: &Trial,
    fault: Fault,
    passed: &[Trial],
) -> Failure {
    let mut failure = if let Some(other_run) = differing_run(subject, first) {
        unstable(subject, first, other_run)
    } else if first.behaviour().is_some() {
        explained(subject, first, fault, passed)
    } else {
        let is_just_slow = is_slow_to_show(fault) && first.board.side() > SUITE_SIDE;
        let smallest = if is_just_slow {
            first.clone()
        } else {
            smallest_failure(subject, first.clone(), None).0
        };
        let longest = passed.iter().map(|trial| trial.board.side()).max();
        let before = longest.filter(|_| is_slow_to_show(fault) && passed.len() > 1).map(|side| {
            format!("It was right on the first {} boards, up to N = {side}.", passed.len())
        });
        Failure { facts: Vec::from_iter(before), ..bare(subject, &smallest, fault) }
    };
    failure.location = location(subject, &failure, first);
    failure
}

fn bare(subject: &Subject<'_, impl Runner>, trial: &Trial, fault: Fault) -> Failure {
    let limits = Limits::moves(subject.campaign.moves);
    Failure {
        board: trial.board.clone(),
        solution: maxtile_solvers::DEFAULT.solve(&trial.board, &limits),
        run: trial.run.clone(),
        fault,
        second_fault: None,
        other_run: None,
        diagnosis: Vec::new(),
        has_two_bugs: false,
        area: None,
        facts: Vec::new(),
        location: None,
        time_limit: subject.program.time_limit(),
    }
}

fn unstable(subject: &Subject<'_, impl Runner>, trial: &Trial, other_run: Run) -> Failure {
    Failure { other_run: Some(other_run), ..bare(subject, trial, Fault::Unstable) }
}

/// For a wrong number or a crash.
fn explained(
    subject: &Subject<'_, impl Runner>,
    first: &Trial,
    fault: Fault,
    passed: &[Trial],
) -> Failure {
    let campaign = subject.campaign;
    let mut log: Vec<Trial> = passed.iter().chain([first]).cloned().collect();
    let probes = match fault {
        Fault::WrongAnswer => Probes::run(subject, first.board.side()),
        _ => Probes::default(),
    };
    log.extend(probes.all().cloned());
    log.extend(rest_of_the_suite(subject, &log));

    let (suspects, examined) = Suspects::fitting(&distinct(&log), campaign).cross_examine(subject);
    log.extend(examined);

    let start =
        distinct(&log).into_iter().find(|trial| trial.fault == first.fault).unwrap_or(first);
    let (smallest, shrunk) = smallest_failure(subject, start.clone(), suspects.first());
    if let Some(other_run) = differing_run(subject, &smallest) {
        return unstable(subject, &smallest, other_run);
    }
    let images = probes::images(subject, &[&smallest.board]);
    let suspects = suspects.narrowed(&shrunk, campaign).narrowed(&images, campaign);
    log.extend(shrunk.into_iter().chain(images.clone()));

    let trials = distinct(&log);
    let conclusion =
        (fault == Fault::WrongAnswer).then(|| conclude(subject, &probes, &trials)).flatten();
    let Conclusion { area, mut facts } =
        conclusion.unwrap_or(Conclusion { area: None, facts: Vec::new() });
    facts.extend(extent::limits(&trials).into_iter().chain(extent::one_sidedness(&images)));
    let failure = Failure { facts, ..bare(subject, &smallest, fault) };
    match suspects.first() {
        // Half an examination could leave the innocent under suspicion.
        _ if (campaign.stop)() => failure,
        Some(suspect) => Failure {
            diagnosis: suspects.ranked(),
            has_two_bugs: suspect.depth.is_some(),
            area: suspect.mistake.area().or(suspect.depth.and_then(|depth| depth.area())),
            ..failure
        },
        None => Failure { area, ..failure },
    }
}

/// What follows from the trials, with no model.
pub(super) fn conclude(
    subject: &Subject<'_, impl Runner>,
    probes: &Probes,
    trials: &[&Trial],
) -> Option<Conclusion> {
    // The smallest boards have too little room to show a difference between their images.
    let duplicating = trials.iter().rev().filter(|trial| exceeds_the_sum(trial));
    let (mut boards, large): (Vec<&Board>, Vec<&Board>) =
        duplicating.map(|trial| &trial.board).partition(|board| board.side() <= 4);
    boards.extend(large.into_iter().rev());
    boards.truncate(if subject.program.runs_are_cheap() { 24 } else { 6 });
    let images = probes::images(subject, &boards);
    Evidence { probes, trials, images: &images, moves: subject.campaign.moves }.conclusion()
}

/// One trial for each board, the smallest first.
pub(super) fn distinct(log: &[Trial]) -> Vec<&Trial> {
    let mut seen = HashSet::new();
    let mut trials: Vec<&Trial> = log.iter().filter(|trial| seen.insert(&trial.board)).collect();
    trials.sort_by_key(|trial| size(&trial.board));
    trials
}

pub(super) fn rest_of_the_suite(subject: &Subject<'_, impl Runner>, log: &[Trial]) -> Vec<Trial> {
    let mut boards = suite(subject.campaign.moves);
    boards.retain(|board| {
        board.side() <= SUITE_SIDE && log.iter().all(|trial| trial.board != *board)
    });
    subject.try_boards(&boards, &mut subject.patience(), |trial| trial.behaviour().is_none())
}

/// A run on the same board with another result. Only answers and crashes are worth repeating.
fn differing_run(subject: &Subject<'_, impl Runner>, trial: &Trial) -> Option<Run> {
    if !matches!(trial.fault, Some(Fault::WrongAnswer | Fault::Crash)) {
        return None;
    }
    let differs = |again: &Trial| -> bool {
        // Debug output may hold a time or an address, and a slow run may just miss its limit.
        let same_text = subject.ignores_debug_output || again.run.stdout == trial.run.stdout;
        let same_answer = again.printed == trial.printed && same_text;
        again.fault != Some(Fault::Timeout)
            && (again.fault != trial.fault || (again.fault != Some(Fault::Crash) && !same_answer))
    };
    let boards = vec![trial.board.clone(); REPEATS];
    let repeats = subject.try_boards(&boards, &mut subject.patience(), differs);
    repeats.into_iter().find(differs).map(|again| again.run)
}

/// From the traceback, or else from the sanitizers. Shrinking can lose what they object to, so they
/// see the first failure too.
fn location(
    subject: &Subject<'_, impl Runner>,
    failure: &Failure,
    first: &Trial,
) -> Option<Location> {
    let mut boards = vec![&failure.board, &first.board];
    boards.dedup();
    boards.retain(|board| !is_slow_to_show(failure.fault) || board.side() <= SUITE_SIDE);
    let inspect =
        |board: &Board| subject.program.inspect(&board.to_string(), subject.campaign.stop);
    failure.run.location.clone().or_else(|| boards.into_iter().find_map(inspect))
}
