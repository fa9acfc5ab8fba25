//! The settings of one seeded run, of solvers or of a program.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use maxtile_core::Stop;

/// How many boards of each kind were tried, up to and including the first failure.
pub type Tried = BTreeMap<&'static str, usize>;

/// What a run finds in a program depends on the seed and the moves, not on the threads. Solvers are
/// given the threads too.
#[derive(Clone, Copy)]
pub struct Config<'a> {
    pub seed: u64,
    pub moves: u8,
    pub boards: usize,
    pub threads: usize,
    /// The time that is shared out, or zero if there is no limit. Only `stop` ends the run.
    pub time_limit: Duration,
    pub stop: Stop<'a>,
    /// Ends even the short steps that may follow a time limit, such as shrinking a solver's failure.
    pub interrupted: Stop<'a>,
    /// Hears the kind of each board that has been tried.
    pub on_board: &'a (dyn Fn(&'static str) + Sync),
}

impl Config<'_> {
    /// On one thread, with nothing to stop it.
    pub fn new(seed: u64, moves: u8, boards: usize) -> Self {
        Config {
            seed,
            moves,
            boards,
            threads: 1,
            time_limit: Duration::ZERO,
            stop: &|| false,
            interrupted: &|| false,
            on_board: &|_| {},
        }
    }

    /// Makes an attempt for each board, and hands the results in order to `take`, until that breaks
    /// with a failure. An attempt gives its board's kind, or `None` if it was stopped.
    pub(crate) fn until_failure<T: Send, F: Send>(
        &self,
        attempt: impl Fn(usize, Stop<'_>) -> Option<(&'static str, T)> + Sync,
        mut take: impl FnMut(T) -> ControlFlow<F> + Send,
    ) -> (Tried, Option<F>) {
        let (mut tried, mut failure) = (Tried::new(), None);
        let indices = (0..self.boards).take_while(|_| !(self.stop)());
        let work =
            |index, is_needless: Stop<'_>| attempt(index, &|| is_needless() || (self.stop)());
        maxtile_pool::for_each(indices, self.threads, work, |result| {
            let Some((kind, result)) = result else { return ControlFlow::Break(()) };
            *tried.entry(kind).or_default() += 1;
            (self.on_board)(kind);
            take(result).map_break(|found| failure = Some(found))
        });
        (tried, failure)
    }
}
