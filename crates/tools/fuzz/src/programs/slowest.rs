//! The board on which a program takes the most CPU time.

use std::time::Duration;

use maxtile_core::{Board, Stop};
use maxtile_judge::{Fault, Runner};

use super::failure::Failure;
use super::investigate::{bare, investigate};
use super::run::Report;
use super::trial::Trial;
use super::under_test::ProgramUnderTest;
use crate::config::Config;
use crate::slowest::{Cost, Found, Measured, search};

/// Searches boards of this side. Every answer is checked, and the first failure ends the search.
/// `on_failure` hears of that at once, unless it is a timeout: that board is simply the slowest.
/// `limit` is the time that `judge` allows.
pub fn slowest<R: Runner>(
    config: &Config<'_>,
    program: &R,
    (side, limit): (usize, Duration),
    on_progress: &(dyn Fn(&Cost) + Sync),
    on_failure: &dyn Fn(&Failure),
) -> Result<Report, R::Error> {
    let tested = ProgramUnderTest::new(program, config);
    let run = |board: Board, stop: Stop<'_>| -> Measured<Result<Box<Trial>, R::Error>> {
        match tested.run(board, stop).transpose().map_err(Err)? {
            Some(trial) if !trial.passed() => Err(Ok(Box::new(trial))),
            trial => Ok(trial.as_ref().map(Trial::cost)),
        }
    };
    let Found { tried, mut slowest, failure } = search(config, side, on_progress, run);
    let failure = failure.transpose()?.and_then(|trial| match trial.fault? {
        Fault::Timeout => {
            slowest.settle(trial.cost());
            None
        }
        fault => {
            on_failure(&bare(&tested, &trial, fault));
            Some(investigate(&tested, &trial, fault, &[], None))
        }
    });
    // Runs beside each other slow each other down. As in `judge`, a late one gets a second try alone.
    let late = slowest.cost().filter(|cost| failure.is_none() && cost.exceeds(limit));
    if let Some(Ok(Some(alone))) = late.map(|cost| run(cost.board.clone(), config.interrupted)) {
        slowest.settle(alone);
    }
    Ok(Report { tried, failure, slowest, location: None, printed_moves: None })
}
