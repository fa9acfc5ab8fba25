//! Works through many boards on several threads, and hands the results on in input order.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::HumanCount;
use maxtile_core::{AnySolver, Board, Limits, Progress, Solution, Stop};
use maxtile_pool::panics::{Panic, catching};

use crate::commands::shared::interrupt;
use crate::commands::shared::output::{self, Output};

/// How often waiting output is flushed, and the progress line is drawn.
const TICK: Duration = Duration::from_millis(100);

/// Quick work shows no progress line at all.
const QUIET_AT_FIRST: Duration = Duration::from_millis(500);

/// After this long on one board, a search with no time limit says that there is such a thing.
const LONG_SEARCH: Duration = Duration::from_secs(3);

/// What the work on one board gets.
pub(crate) struct Turn<'a> {
    /// Its share of the threads and the memory.
    pub limits: Limits,
    index: usize,
    deadline: Option<Instant>,
    stop: Stop<'a>,
    latest: &'a Latest,
}

/// The latest progress of some running search, with its board's index.
type Latest = Mutex<Option<(usize, Progress)>>;

impl Turn<'_> {
    pub(crate) fn solve(&self, solver: &dyn AnySolver, board: &Board) -> Solution {
        solver.solve_watched(board, &self.limits, &mut self.watcher(solver, board))
    }

    pub(crate) fn should_stop(&self) -> bool {
        let out_of_time = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        out_of_time || (self.stop)()
    }

    /// The watcher for a search. It also stops a plain solver at the ceiling, which it would not notice.
    pub(crate) fn watcher(
        &self,
        solver: &dyn AnySolver,
        board: &Board,
    ) -> impl FnMut(Progress) -> ControlFlow<()> {
        let ceiling = (!solver.prunes()).then(|| board.ceiling(self.limits.depth()));
        move |progress| {
            if let Ok(mut latest) = self.latest.try_lock() {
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

/// Gives each item to `work`, and its result to `emit`. Threads go to different boards while there
/// are enough, and to the search of each otherwise. After Ctrl-C, boards not yet begun are left out.
pub(crate) fn run<I, T: Send>(
    items: impl ExactSizeIterator<Item = I> + Send,
    limits: Limits,
    time_limit: Option<Duration>,
    output: &mut Output,
    work: impl Fn(I, &Turn<'_>) -> T + Sync,
    mut emit: impl FnMut(T, &mut Output) -> Result<()> + Send,
) -> Result<()> {
    interrupt::catch();
    let count = items.len();
    let workers = limits.threads().min(count).max(1);
    let limits =
        limits.with_threads(limits.threads() / workers).with_memory(limits.memory() / workers);
    let (latest, sink) = (&Latest::default(), Mutex::new(Sink { output, emitted: 0, error: None }));

    let items = items.enumerate().take_while(|_| !interrupt::happened());
    let has_failed = || sink.try_lock().is_ok_and(|sink| sink.error.is_some());
    let work = |(index, item): (usize, I), is_needless: Stop<'_>| {
        let stop = &|| interrupt::happened() || is_needless() || has_failed();
        let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        catching(|| work(item, &Turn { limits, index, deadline, stop, latest }))
    };
    let take = |result: Result<T, Panic>| {
        lock(&sink).write(|sink| {
            sink.emitted += 1;
            emit(result.with_context(|| format!("board {}", sink.emitted))?, sink.output)
        })
    };
    thread::scope(|scope| -> Result<()> {
        let (working, ended) = mpsc::channel();
        let pool = move || {
            maxtile_pool::for_each(items, workers, work, take);
            drop(working);
        };
        thread::Builder::new().spawn_scoped(scope, pool).context("cannot start a thread")?;
        show_progress(&ended, count, time_limit.is_none(), &sink, latest);
        Ok(())
    })?;

    let Sink { output, emitted, error } = sink.into_inner().unwrap_or_else(PoisonError::into_inner);
    error.map_or(Ok(()), Err)?;
    if emitted < count {
        output.flush()?;
        output::note(format_args!(
            "interrupted: the last {} of {count} boards were not begun",
            count - emitted
        ));
    }
    Ok(())
}

/// The output, which the workers and the progress line share.
struct Sink<'a> {
    output: &'a mut Output,
    emitted: usize,
    error: Option<anyhow::Error>,
}

impl Sink<'_> {
    /// Nothing more is written after an error.
    fn write(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> ControlFlow<()> {
        if self.error.is_none() {
            self.error = write(self).err();
        }
        if self.error.is_none() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Flushes the output and draws the progress line, until the sender of `ended` is dropped.
fn show_progress(
    ended: &Receiver<()>,
    count: usize,
    mut hint_is_due: bool,
    sink: &Mutex<Sink<'_>>,
    latest: &Latest,
) {
    let is_running = |wait: Duration| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !is_running(QUIET_AT_FIRST) {
        return;
    }
    let bar = output::progress((count > 1).then_some(count as u64)).with_elapsed(QUIET_AT_FIRST);
    let mut last_result = Instant::now();
    while is_running(TICK) {
        let mut sink = lock(sink);
        let _ = bar.suspend(|| sink.write(|sink| sink.output.flush()));
        if bar.position() < sink.emitted as u64 {
            bar.set_position(sink.emitted as u64);
            last_result = Instant::now();
        } else if hint_is_due && last_result.elapsed() >= LONG_SEARCH {
            hint_is_due = false;
            bar.suspend(|| output::note("note: this search may take long. --time-limit SECONDS or Ctrl-C ends it with the best so far."));
        }
        if let Some((index, Progress { best, nodes, .. })) = *lock(latest) {
            bar.set_message(format!(
                "board {}: {best} so far, after {} nodes",
                index + 1,
                HumanCount(nodes)
            ));
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
