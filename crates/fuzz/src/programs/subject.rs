//! The program under test. Boards go in and trials come out: it keeps no record.

use std::time::Duration;

use maxtile_core::{Board, Stop};
use maxtile_verdict::Runner;

use super::trial::Trial;
use crate::campaign::Campaign;
use crate::parallel::in_order;
use maxtile_boards::answer::answer;

/// Between this many runs, the time that they took is held against the patience.
const BATCH: usize = 8;

pub(super) struct Subject<'a, R> {
    pub(super) program: &'a R,
    pub(super) campaign: &'a Campaign<'a>,
    /// Whether the last number that it prints is taken for its answer.
    pub(super) ignores_debug_output: bool,
}

impl<R: Runner> Subject<'_, R> {
    /// `None` if `stop` ended the run.
    pub(super) fn run(&self, board: Board, stop: Stop<'_>) -> Option<Result<Trial, R::Error>> {
        let run = self.program.run(&board.to_string(), stop).transpose()?;
        Some(run.map(|run| {
            let expected = answer(&board, self.campaign.moves).value();
            let trial = Trial::new(board, expected, run);
            if self.ignores_debug_output { trial.without_debug_output() } else { trial }
        }))
    }

    /// The CPU time that one stage of an investigation may spend on runs. Only a program that is
    /// hundreds of times slower than most comes near it.
    pub(super) fn patience(&self) -> Duration {
        Duration::from_secs(if self.program.runs_are_cheap() { 3 } else { 40 })
    }

    /// Runs the boards in order, up to the first trial that `is_last`, and takes their time from
    /// `patience`. The trials are the same for any number of threads. The end of the patience, being
    /// stopped, or failing to start the program only cuts them short: what is known stands.
    pub(super) fn try_boards(
        &self,
        boards: &[Board],
        patience: &mut Duration,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Vec<Trial> {
        let Campaign { threads, stop, .. } = *self.campaign;
        let mut trials: Vec<Trial> = Vec::new();
        for batch in boards.chunks(BATCH.max(threads)) {
            let left = *patience;
            let attempt = |index: usize, stop: Stop<'_>| self.run(batch[index].clone(), stop)?.ok();
            let ends = |trial: &Trial| is_last(trial) || trial.run.cpu_time * 4 >= left;
            let count = if left.is_zero() { 0 } else { batch.len() };
            let done = in_order(count, threads, stop, attempt, ends);
            *patience = left.saturating_sub(done.iter().map(|trial| trial.run.cpu_time).sum());
            let is_over = done.len() < batch.len() || done.last().is_some_and(ends);
            trials.extend(done);
            if is_over {
                break;
            }
        }
        trials
    }
}
