//! The program under test. Boards go in and trials come out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use maxtile_boards::answer::answer;
use maxtile_core::{Board, Stop};
use maxtile_judge::Runner;
use maxtile_pool::map_until;

use super::trial::Trial;
use crate::config::Config;

/// Between this many runs, the time that they took is held against the time budget.
const BATCH: usize = 8;

/// One stage of an investigation may use this fraction of the run's time limit.
const STAGES: u32 = 4;

/// The runs in the longest stage that a diagnosis needs, which is the probes.
const RUNS_IN_A_STAGE: u32 = 400;

pub(super) struct ProgramUnderTest<'a, R> {
    pub(super) program: &'a R,
    pub(super) config: &'a Config<'a>,
    /// Whether the last number that it prints is taken for its answer.
    pub(super) ignores_debug_output: bool,
    is_out_of_time: AtomicBool,
}

impl<'a, R: Runner> ProgramUnderTest<'a, R> {
    pub(super) fn new(program: &'a R, config: &'a Config<'a>) -> ProgramUnderTest<'a, R> {
        let is_out_of_time = AtomicBool::new(false);
        ProgramUnderTest { program, config, ignores_debug_output: false, is_out_of_time }
    }

    pub(super) fn ignoring_debug_output(&self) -> ProgramUnderTest<'a, R> {
        ProgramUnderTest {
            ignores_debug_output: true,
            ..ProgramUnderTest::new(self.program, self.config)
        }
    }

    /// `None` if `stop` ended the run.
    pub(super) fn run(&self, board: Board, stop: Stop<'_>) -> Option<Result<Trial, R::Error>> {
        let run = self.program.run(&board.to_string(), stop).transpose()?;
        Some(run.map(|run| {
            let expected = answer(&board, self.config.moves).value();
            let trial = Trial::new(board, expected, run);
            if self.ignores_debug_output { trial.without_debug_output() } else { trial }
        }))
    }

    /// The CPU time that one stage of an investigation may spend on runs. Only a program that is
    /// hundreds of times slower than most comes near it.
    pub(super) fn time_budget(&self) -> Duration {
        let usual = Duration::from_secs(if self.program.runs_are_cheap() { 3 } else { 40 });
        usual.max(self.config.time_limit / STAGES)
    }

    /// If some stage was cut short, a time limit that is enough for runs like `trials`.
    pub(super) fn time_needed(&self, trials: &[&Trial]) -> Option<Duration> {
        let total: Duration = trials.iter().map(|trial| trial.run.cpu_time).sum();
        let needed = total * (STAGES * RUNS_IN_A_STAGE) / trials.len().max(1) as u32;
        let least = (self.config.time_limit * 2).max(self.time_budget() * STAGES * 2);
        let is_cut_short = self.is_out_of_time.load(Ordering::Relaxed) || (self.config.stop)();
        is_cut_short.then(|| Duration::from_secs(needed.max(least).as_secs().next_multiple_of(60)))
    }

    /// Runs the boards in order, up to the first trial that `is_last`, and takes their time from
    /// `time_budget`. The trials are the same for any number of threads. The end of the time budget, being
    /// stopped, or failing to start the program only cuts them short: what is known stands.
    pub(super) fn try_boards(
        &self,
        boards: &[Board],
        time_budget: &mut Duration,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Vec<Trial> {
        let Config { threads, stop, .. } = *self.config;
        let mut trials: Vec<Trial> = Vec::new();
        for batch in boards.chunks(BATCH.max(threads)) {
            let left = *time_budget;
            let attempt = |board: &Board, stop: Stop<'_>| self.run(board.clone(), stop)?.ok();
            let is_expensive = |trial: &Trial| trial.run.cpu_time * 4 >= left;
            let ends = |trial: &Trial| is_last(trial) || is_expensive(trial);
            let affordable = if left.is_zero() { &[] } else { batch };
            let done = map_until(affordable, threads, stop, attempt, ends);
            *time_budget = left.saturating_sub(done.iter().map(|trial| trial.run.cpu_time).sum());
            let is_over = done.len() < batch.len() || done.last().is_some_and(ends);
            trials.extend(done);
            if is_over {
                let lacks_time = left.is_zero()
                    || trials.last().is_some_and(|last| is_expensive(last) && !is_last(last));
                self.is_out_of_time
                    .fetch_or(lacks_time && trials.len() < boards.len(), Ordering::Relaxed);
                break;
            }
        }
        trials
    }
}
