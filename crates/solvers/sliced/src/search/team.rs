//! Runs the proof for one target on several threads.
//!
//! The caller starts alone. A thread that has no work asks for some, and a busy one gives it its
//! shallowest boards. The target is refuted once no thread has work and none is on offer.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maxtile_core::Probe;
use maxtile_deepening::{Halt, Outcome, Seen, Task};

use super::goal::Goal;
use super::greedy::Passes;
use super::level::Level;
use super::proof::Proof;

/// How often a thread without work asks its probe whether to go on.
const POLL: Duration = Duration::from_millis(5);

/// Searches until any one thread has visited `nodes`.
pub(super) fn run<P: Probe + ?Sized>(
    task @ Task { board, limits, tuning, .. }: &Task<'_>,
    goal: Goal,
    nodes: u64,
    probe: &mut P,
) -> Outcome {
    // Half of the memory for the boards seen, and half for the queues: each thread's, and a pass's.
    let seen = &Seen::new(limits.memory() / 2);
    let memory = limits.memory() / 2 / (limits.threads() + 1);
    let mut proof = Proof::new(goal, tuning, seen, memory);
    proof.begin(board);
    let (state, news) = Default::default();
    let team = &Team { state, news, nodes, offers_ahead: tuning.offers_ahead };

    let alone = if limits.threads() == 1 { nodes } else { nodes.min(tuning.nodes_alone) };
    let (mut passes, mut outcome) = (Passes::new(task), ControlFlow::Continue(()));
    while outcome.is_continue() && !proof.is_done() && proof.nodes() < alone {
        outcome = step(&mut proof, Some(&mut passes), probe);
    }
    if outcome.is_continue() && !proof.is_done() {
        thread::scope(|scope| {
            for _ in 1..limits.threads() {
                // A helper that cannot start leaves its share to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    team.join(Proof::new(goal, tuning, seen, memory), None, &mut ())
                });
            }
            team.join(proof, Some(&mut passes), probe);
        });
        outcome = team.state().halt.take().map_or(ControlFlow::Continue(()), ControlFlow::Break);
    }
    probe.table(seen.bytes());
    outcome
}

/// Runs one batch. The caller's thread also makes the greedy passes.
fn step<P: Probe + ?Sized>(
    proof: &mut Proof<'_>,
    passes: Option<&mut Passes<'_>>,
    probe: &mut P,
) -> Outcome {
    if let Some(passes) = passes {
        passes.run_if_due(proof, probe)?;
    }
    proof.advance(probe)
}

struct Team {
    state: Mutex<State>,
    news: Condvar,
    nodes: u64,
    offers_ahead: usize,
}

struct State {
    /// The threads that have work, and those that wait for some.
    busy: usize,
    idle: usize,
    on_offer: Vec<Level>,
    halt: Option<Halt>,
}

impl Default for State {
    /// The caller is busy from the start.
    fn default() -> State {
        State { busy: 1, idle: 0, on_offer: Vec::new(), halt: None }
    }
}

impl Team {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works until the target is settled, or some thread halts.
    fn join<P: Probe + ?Sized>(
        &self,
        mut proof: Proof<'_>,
        passes: Option<&mut Passes<'_>>,
        probe: &mut P,
    ) {
        let worked = panic::catch_unwind(AssertUnwindSafe(|| self.work(&mut proof, passes, probe)));
        // A thread that panics is busy for good, so the others must be told not to wait for it.
        let (outcome, panicked) = match worked {
            Ok(outcome) => (outcome, None),
            Err(payload) => (ControlFlow::Break(Halt::Stopped), Some(payload)),
        };
        if let ControlFlow::Break(halt) = outcome {
            let first = &mut self.state().halt;
            // If one thread made the target, it does not matter why the others stopped.
            if first.is_none() || matches!(halt, Halt::Reached(_)) {
                *first = Some(halt);
            }
        }
        self.news.notify_all();
        if let Some(payload) = panicked {
            panic::resume_unwind(payload);
        }
    }

    fn work<P: Probe + ?Sized>(
        &self,
        proof: &mut Proof<'_>,
        mut passes: Option<&mut Passes<'_>>,
        probe: &mut P,
    ) -> Outcome {
        loop {
            if proof.is_done() {
                let Some(level) = self.ask(probe)? else { return ControlFlow::Continue(()) };
                proof.accept(level);
            }
            if proof.nodes() >= self.nodes {
                return ControlFlow::Break(Halt::Spent);
            }
            step(proof, passes.as_deref_mut(), probe)?;

            let mut state = self.state();
            if state.halt.is_some() {
                return ControlFlow::Continue(());
            } else if proof.is_done() {
                state.busy -= 1;
            } else if state.idle + self.offers_ahead > state.on_offer.len() {
                state.on_offer.extend(proof.spare_work());
                self.news.notify_one();
            }
        }
    }

    /// Waits for work. `None` once there will be no more.
    fn ask<P: Probe + ?Sized>(&self, probe: &mut P) -> ControlFlow<Halt, Option<Level>> {
        loop {
            let mut state = self.state();
            if state.halt.is_some() {
                return ControlFlow::Continue(None);
            } else if let Some(level) = state.on_offer.pop() {
                state.busy += 1;
                return ControlFlow::Continue(Some(level));
            } else if state.busy == 0 {
                return ControlFlow::Continue(None);
            }
            state.idle += 1;
            self.news.wait_timeout(state, POLL).unwrap_or_else(PoisonError::into_inner).0.idle -= 1;
            probe.wait().map_break(|()| Halt::Stopped)?;
        }
    }
}
