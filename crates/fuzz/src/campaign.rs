//! The settings of one seeded run, which `conformance` applies to solvers and `programs` to a program.

use std::collections::BTreeMap;
use std::time::Duration;

use maxtile_core::Stop;
use maxtile_verdict::Location;

use crate::parallel::in_order;
use crate::programs::{Failure, PrintedMoves};

/// Boards are tried this many at a time, so that memory does not grow with the length of a run.
const BATCH: usize = 500;

/// The settings of a run. What it finds in a program depends on the seed and the moves, not on the
/// threads. Solvers are given the threads too.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    pub(crate) seed: u64,
    pub(crate) moves: u8,
    boards: usize,
    pub(crate) has_deep_boards: bool,
    pub(crate) threads: usize,
    pub(crate) time_limit: Duration,
    pub(crate) stop: Stop<'a>,
    on_board: &'a (dyn Fn(&'static str) + Sync),
    pub(crate) on_failure: &'a (dyn Fn(&Failure) + Sync),
}

/// What a run found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Findings<F> {
    /// How many boards of each kind were tried, up to and including the first failure.
    pub tried: BTreeMap<&'static str, usize>,
    /// When solvers are tested: how many boards were tried at each number of moves.
    pub depths: BTreeMap<u8, usize>,
    /// For each solver that declined some of those boards: how many of its own it got instead.
    pub substitutes: BTreeMap<String, usize>,
    /// The failure, shrunk.
    pub failure: Option<F>,
    /// The most CPU time that a program took on a board that it passed.
    pub slowest: Option<Duration>,
    /// Where a program that passed every board did something undefined.
    pub location: Option<Location>,
    /// What the boards that a program prints show of its moves. `None` if it prints none.
    pub printed_moves: Option<PrintedMoves>,
}

impl<F> Findings<F> {
    pub(crate) fn new(tried: BTreeMap<&'static str, usize>, failure: Option<F>) -> Findings<F> {
        let (depths, substitutes) = Default::default();
        let (slowest, location, printed_moves) = (None, None, None);
        Findings { tried, depths, substitutes, failure, slowest, location, printed_moves }
    }
}

impl<'a> Campaign<'a> {
    /// Up to `boards` boards at `moves` moves, on one thread.
    pub fn new(seed: u64, moves: u8, boards: usize) -> Campaign<'a> {
        let (stop, on_board): (Stop<'a>, &(dyn Fn(&str) + Sync)) = (&|| false, &|_| {});
        let on_failure: &(dyn Fn(&Failure) + Sync) = &|_| {};
        Campaign {
            seed,
            moves,
            boards,
            has_deep_boards: false,
            threads: 1,
            time_limit: Duration::ZERO,
            stop,
            on_board,
            on_failure,
        }
    }

    /// When solvers are tested, follows each board with one of 6 to 16 moves, which is searched in
    /// many ways. Those count in [`Findings::depths`] only, and leave the other boards as they are.
    #[must_use]
    pub fn with_deep_boards(self) -> Campaign<'a> {
        Campaign { has_deep_boards: true, ..self }
    }

    /// Tries this many boards at once.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Campaign<'a> {
        Campaign { threads, ..self }
    }

    /// Lets the diagnosis of a slow program use up to this much time. It does not end the run.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Campaign<'a> {
        Campaign { time_limit, ..self }
    }

    /// Ends the run, with what it has, once `stop` says so.
    #[must_use]
    pub fn with_stop(self, stop: Stop<'a>) -> Campaign<'a> {
        Campaign { stop, ..self }
    }

    /// Calls `on_board` with the kind of each board that has been tried.
    #[must_use]
    pub fn with_progress(self, on_board: &'a (dyn Fn(&'static str) + Sync)) -> Campaign<'a> {
        Campaign { on_board, ..self }
    }

    /// Calls `on_failure` with a program's failure as soon as there is one, before it is shrunk or explained.
    #[must_use]
    pub fn with_early_failure(self, on_failure: &'a (dyn Fn(&Failure) + Sync)) -> Campaign<'a> {
        Campaign { on_failure, ..self }
    }

    /// Makes attempts in order, and hands each result before the first failure to `passed`.
    /// Returns how many of each kind were made, and the failure.
    pub(crate) fn until_failure<T: Send>(
        &self,
        attempt: impl Fn(usize, Stop<'_>) -> Option<(&'static str, T)> + Sync,
        is_failure: impl Fn(&T) -> bool + Sync,
        mut passed: impl FnMut(T),
    ) -> (BTreeMap<&'static str, usize>, Option<T>) {
        let mut tried = BTreeMap::new();
        for first in (0..self.boards).step_by(BATCH).take_while(|_| !(self.stop)()) {
            let attempt = |offset: usize, stop: Stop<'_>| {
                attempt(first + offset, stop).inspect(|(kind, _)| (self.on_board)(kind))
            };
            let count = BATCH.min(self.boards - first);
            for (kind, result) in
                in_order(count, self.threads, self.stop, attempt, |(_, result)| is_failure(result))
            {
                *tried.entry(kind).or_default() += 1;
                if is_failure(&result) {
                    return (tried, Some(result));
                }
                passed(result);
            }
        }
        (tried, None)
    }
}
