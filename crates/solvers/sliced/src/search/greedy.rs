//! Greedy passes, which find a target long before the proof would come upon it.
//!
//! The *proof*, the search that misses nothing, may go through most of its tree before it meets
//! the few sequences that make the target. Those have mostly wasted little mass on the way. So now
//! and then the proof pauses for a pass from the start that keeps, of each batch, only the children
//! with the most to spare.
//!
//! A pass cannot change the answer: it reports only moves that make the target, it leaves nothing in
//! the cache, and the proof goes on as it was if the pass finds nothing.

use std::ops::ControlFlow;

use maxtile_core::{Board, Probe};
use maxtile_deepening::{Outcome, Task};

use super::proof::Proof;

/// The first pass keeps 150 children for every 100 boards, where a proof keeps about 330.
const FIRST_PERCENT: usize = 150;

/// Each later one keeps more, and waits until the proof has grown so much that it costs as little.
const MORE_PERCENT: usize = 30;
const LATER: u64 = 10;

/// The next pass of one proof.
pub(super) struct Passes<'a> {
    board: &'a Board,
    due: u64,
    percent: usize,
    threads: u64,
}

impl<'a> Passes<'a> {
    pub(super) fn new(task: &Task<'a>) -> Passes<'a> {
        Passes {
            board: task.board,
            due: task.tuning.greedy_after,
            percent: FIRST_PERCENT,
            threads: task.limits.threads() as u64,
        }
    }

    /// `Continue` says only that the target is not found yet.
    pub(super) fn run_if_due<P: Probe + ?Sized>(
        &mut self,
        proof: &Proof<'_>,
        probe: &mut P,
    ) -> Outcome {
        // A target that no line comes close to is seldom in reach.
        if proof.nodes() * self.threads >= self.due && proof.has_come_close() {
            let mut pass = proof.greedy(self.percent);
            pass.begin(self.board);
            while !pass.is_done() && pass.nodes() < self.due {
                pass.advance(probe)?;
            }
            (self.due, self.percent) = (self.due * LATER, self.percent + MORE_PERCENT);
        }
        ControlFlow::Continue(())
    }
}
