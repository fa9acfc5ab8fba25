//! Runs the search for one target on several threads.
//!
//! The caller starts alone. A thread that has no work asks for some, and a busy one gives it the
//! boards of one depth. The target is refuted once no thread has work and the shared queue is empty.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maxtile_core::Probe;
use maxtile_deepening::{Flow, Outcome, Task, TranspositionTable};

use super::depth_limited::DepthLimited;
use super::greedy::Passes;
use super::level::Level;
use crate::goal::Goal;
use crate::thresholds::Thresholds;

/// How often a thread without work asks its probe whether to go on.
const POLL: Duration = Duration::from_millis(5);

/// Searches until any one thread has visited `nodes`.
pub(super) fn run<P: Probe + ?Sized>(
    task @ Task { board, limits, .. }: &Task<'_>,
    goal: Goal,
    thresholds: &Thresholds,
    nodes: u64,
    probe: &mut P,
) -> Flow {
    // Half of the memory for the table, and half for the queues: each thread's, and a pass's.
    let table = &TranspositionTable::new(limits.memory() / 2);
    let memory = limits.memory() / 2 / (limits.threads() + 1);
    let new_search = || DepthLimited::new(goal, thresholds, table, memory);
    let (mut search, mut passes) = (new_search(), Passes::new(task, thresholds.greedy_after));
    search.begin(board);

    let alone = if limits.threads() == 1 { nodes } else { nodes.min(thresholds.nodes_alone) };
    let mut flow = Flow::Continue(());
    while flow.is_continue() && !search.is_done() && search.nodes() < alone {
        flow = step(&mut search, Some(&mut passes), probe);
    }
    if flow.is_continue() && !search.is_done() {
        // The caller is busy from the start.
        let state = Mutex::new(State { busy: 1, idle: 0, queue: Vec::new(), outcome: None });
        let pool = &WorkPool { state, changed: Condvar::new(), nodes };
        thread::scope(|scope| {
            for _ in 1..limits.threads() {
                // A helper that cannot start leaves its share to the others.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || pool.join(new_search(), None, &mut ()));
            }
            pool.join(search, Some(&mut passes), probe);
        });
        flow = pool.state().outcome.take().map_or(Flow::Continue(()), Flow::Break);
    }
    probe.table(table.bytes());
    flow
}

/// Runs one batch. The caller's thread also makes the greedy passes.
fn step<P: Probe + ?Sized>(
    search: &mut DepthLimited<'_>,
    passes: Option<&mut Passes<'_>>,
    probe: &mut P,
) -> Flow {
    if let Some(passes) = passes {
        passes.run_if_due(search, probe)?;
    }
    search.advance(probe)
}

struct WorkPool {
    state: Mutex<State>,
    changed: Condvar,
    nodes: u64,
}

struct State {
    /// The threads that have work, and those that wait for some.
    busy: usize,
    idle: usize,
    queue: Vec<Level>,
    /// Why the search ends early, once some thread knows.
    outcome: Option<Outcome>,
}

impl WorkPool {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works until the target is settled, or some thread ends the search.
    fn join<P: Probe + ?Sized>(
        &self,
        mut search: DepthLimited<'_>,
        passes: Option<&mut Passes<'_>>,
        probe: &mut P,
    ) {
        let worked =
            panic::catch_unwind(AssertUnwindSafe(|| self.work(&mut search, passes, probe)));
        // A thread that panics is busy for good, so the others must be told not to wait for it.
        let (flow, panicked) = match worked {
            Ok(flow) => (flow, None),
            Err(payload) => (ControlFlow::Break(Outcome::Cancelled), Some(payload)),
        };
        if let ControlFlow::Break(outcome) = flow {
            let first = &mut self.state().outcome;
            // If one thread made the target, it does not matter why the others stopped.
            if first.is_none() || matches!(outcome, Outcome::Found(_)) {
                *first = Some(outcome);
            }
        }
        self.changed.notify_all();
        if let Some(payload) = panicked {
            panic::resume_unwind(payload);
        }
    }

    fn work<P: Probe + ?Sized>(
        &self,
        search: &mut DepthLimited<'_>,
        mut passes: Option<&mut Passes<'_>>,
        probe: &mut P,
    ) -> Flow {
        loop {
            if search.is_done() {
                let Some(level) = self.ask(probe)? else { return ControlFlow::Continue(()) };
                search.accept(level);
            }
            if search.nodes() >= self.nodes {
                return ControlFlow::Break(Outcome::OutOfBudget);
            }
            step(search, passes.as_deref_mut(), probe)?;

            let mut state = self.state();
            if state.outcome.is_some() {
                return ControlFlow::Continue(());
            } else if search.is_done() {
                state.busy -= 1;
            } else if state.idle > state.queue.len() {
                state.queue.extend(search.split_off_work());
                self.changed.notify_one();
            }
        }
    }

    /// Waits for work. `None` once there will be no more.
    fn ask<P: Probe + ?Sized>(&self, probe: &mut P) -> Flow<Option<Level>> {
        loop {
            let mut state = self.state();
            if state.outcome.is_some() {
                return ControlFlow::Continue(None);
            } else if let Some(level) = state.queue.pop() {
                state.busy += 1;
                return ControlFlow::Continue(Some(level));
            } else if state.busy == 0 {
                return ControlFlow::Continue(None);
            }
            state.idle += 1;
            self.changed
                .wait_timeout(state, POLL)
                .unwrap_or_else(PoisonError::into_inner)
                .0
                .idle -= 1;
            probe.wait().map_break(|()| Outcome::Cancelled)?;
        }
    }
}
