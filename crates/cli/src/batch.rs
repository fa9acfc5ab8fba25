//! Works through many boards on several threads, and hands the results on in input order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, TryRecvError, TrySendError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use maxtile_core::{AnySolver, Board, Limits, Progress, Solution};
use maxtile_fuzz::panics::{Panic, catching};

use crate::interrupt;
use crate::output::{self, Output};

/// How often waiting output is flushed, and the progress line is drawn.
const TICK: Duration = Duration::from_millis(100);

/// Quick work shows no progress line at all.
const QUIET_AT_FIRST: Duration = Duration::from_millis(500);

/// After this long on one board, a search with no time limit says that there is such a thing.
const LONG_SEARCH: Duration = Duration::from_secs(3);

/// What the work on one board gets.
pub struct Turn<'a> {
    /// Its share of the threads and the memory.
    pub limits: Limits,
    index: usize,
    started: Instant,
    time_limit: Option<Duration>,
    shared: &'a Shared,
}

#[derive(Default)]
struct Shared {
    abandoned: AtomicBool,
    /// The latest news of some running search, with its board's index.
    latest: Mutex<Option<(usize, Progress)>>,
}

impl Turn<'_> {
    pub fn solve(&self, solver: &dyn AnySolver, board: &Board) -> Solution {
        solver.solve_watched(board, &self.limits, &mut self.watcher(solver, board))
    }

    pub fn should_stop(&self) -> bool {
        let out_of_time = self.time_limit.is_some_and(|limit| self.started.elapsed() >= limit);
        out_of_time || self.shared.is_over()
    }

    /// The watcher for a search. It also stops a plain solver at the ceiling, which it would not notice.
    pub fn watcher(
        &self,
        solver: &dyn AnySolver,
        board: &Board,
    ) -> impl FnMut(Progress) -> ControlFlow<()> {
        let ceiling = (!solver.prunes()).then(|| board.ceiling(self.limits.depth()));
        move |progress| {
            if let Ok(mut latest) = self.shared.latest.try_lock() {
                *latest = Some((self.index, progress));
            }
            if Some(progress.best) == ceiling || self.should_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }
    }
}

impl Shared {
    fn is_over(&self) -> bool {
        interrupt::happened() || self.abandoned.load(Ordering::Relaxed)
    }
}

/// Gives each item to `work`, and its result to `emit`. Threads go to different boards while there
/// are enough, and to the search of each otherwise. After Ctrl-C, boards not yet begun are left out.
pub fn run<I: Send, T: Send>(
    items: impl ExactSizeIterator<Item = I> + Send,
    limits: Limits,
    time_limit: Option<Duration>,
    output: &mut Output,
    work: impl Fn(I, &Turn<'_>) -> T + Sync,
    mut emit: impl FnMut(T, &mut Output) -> Result<()>,
) -> Result<()> {
    interrupt::catch();
    let count = items.len();
    let workers = limits.threads().min(count).max(1);
    let limits =
        limits.with_threads(limits.threads() / workers).with_memory(limits.memory() / workers);
    let (items, shared, work) = (&Mutex::new(items.enumerate()), &Shared::default(), &work);
    let next_item = || items.lock().unwrap_or_else(PoisonError::into_inner).next();

    let emitted = thread::scope(|scope| -> Result<usize> {
        let (sender, results) = mpsc::sync_channel(count.min(1024));
        for worker in 0..workers {
            let (sender, collector) = (sender.clone(), thread::current());
            let started = thread::Builder::new().spawn_scoped(scope, move || {
                while let Some((index, item)) = (!shared.is_over()).then(next_item).flatten() {
                    let turn = Turn { limits, index, started: Instant::now(), time_limit, shared };
                    // Waking the collector for each result would take longer than a small board does.
                    let result = (index, catching(|| work(item, &turn)));
                    if let Err(TrySendError::Full(result)) = sender.try_send(result) {
                        collector.unpark();
                        let _ = sender.send(result);
                    }
                }
                drop(sender);
                collector.unpark();
            });
            // One worker is enough to finish.
            if worker == 0 {
                started.context("cannot start a thread")?;
            }
        }
        drop(sender);
        collect(results, count, time_limit.is_none(), shared, output, &mut emit)
            .inspect_err(|_| shared.abandoned.store(true, Ordering::Relaxed))
    })?;
    if emitted < count {
        output.flush()?;
        output::note(format_args!(
            "interrupted: the last {} of {count} boards were not begun",
            count - emitted
        ));
    }
    Ok(())
}

/// Emits results in order as they come, and returns how many there were.
fn collect<T>(
    results: mpsc::Receiver<(usize, Result<T, Panic>)>,
    count: usize,
    mut hint_is_due: bool,
    shared: &Shared,
    output: &mut Output,
    emit: &mut impl FnMut(T, &mut Output) -> Result<()>,
) -> Result<usize> {
    let started = Instant::now();
    let (mut last_tick, mut last_result) = (started, started);
    let mut bar: Option<indicatif::ProgressBar> = None;
    let (mut early, mut emitted) = (BTreeMap::new(), 0);
    loop {
        match results.try_recv() {
            Ok((index, result)) => early.extend([(index, result)]),
            Err(TryRecvError::Empty) => thread::park_timeout(TICK),
            Err(TryRecvError::Disconnected) => return Ok(emitted),
        }
        while let Some(result) = early.remove(&emitted) {
            emit(result.with_context(|| format!("board {}", emitted + 1))?, output)?;
            emitted += 1;
            last_result = Instant::now();
        }
        if last_tick.elapsed() >= TICK && started.elapsed() >= QUIET_AT_FIRST {
            last_tick = Instant::now();
            let bar = bar.get_or_insert_with(|| {
                output::progress((count > 1).then_some(count as u64))
                    .with_elapsed(started.elapsed())
            });
            bar.suspend(|| output.flush())?;
            if hint_is_due && last_result.elapsed() >= LONG_SEARCH {
                hint_is_due = false;
                bar.suspend(|| output::note("note: this search may take long. --time-limit SECONDS or Ctrl-C ends it with the best so far."));
            }
            bar.set_position(emitted as u64);
            if let Some((index, Progress { best, nodes, .. })) =
                *shared.latest.lock().unwrap_or_else(PoisonError::into_inner)
            {
                bar.set_message(format!(
                    "board {}: {best} so far, after {} nodes",
                    index + 1,
                    indicatif::HumanCount(nodes)
                ));
            }
        }
    }
}
