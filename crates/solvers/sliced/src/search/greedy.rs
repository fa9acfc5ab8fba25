//! Greedy passes, which find a target long before the complete search would come upon it.
//!
//! That search may go through most of its tree before it meets the few sequences that make the target.
//! Those have mostly wasted little mass on the way. So now and then it pauses for a pass from the start
//! that keeps, of each batch, only the top k children by slack.
//!
//! A pass cannot change the answer: it reports only moves that make the target, it leaves nothing in
//! the table, and the search goes on as it was if the pass finds nothing.

use std::ops::ControlFlow;

use maxtile_core::{Board, Probe};
use maxtile_deepening::{Flow, Task};

use super::depth_limited::DepthLimited;

/// The first pass keeps 150 children for every 100 boards, where the search keeps about 330.
const FIRST_PERCENT: usize = 150;

/// Each later one keeps more, and waits until the search has grown so much that it costs as little.
const MORE_PERCENT: usize = 30;
const LATER: u64 = 10;

/// The next pass of one search.
pub(super) struct Passes<'a> {
    board: &'a Board,
    due: u64,
    percent: usize,
    threads: u64,
}

impl<'a> Passes<'a> {
    pub(super) fn new(task: &Task<'a>, due: u64) -> Passes<'a> {
        Passes {
            board: task.board,
            due,
            percent: FIRST_PERCENT,
            threads: task.limits.threads() as u64,
        }
    }

    /// `Continue` says only that the target is not found yet.
    pub(super) fn run_if_due<P: Probe + ?Sized>(
        &mut self,
        search: &DepthLimited<'_>,
        probe: &mut P,
    ) -> Flow {
        // A target that no line comes close to is seldom in reach.
        if search.nodes() * self.threads >= self.due && search.has_come_close() {
            let mut pass = search.greedy(self.percent);
            pass.begin(self.board);
            while !pass.is_done() && pass.nodes() < self.due {
                pass.advance(probe)?;
            }
            (self.due, self.percent) = (self.due * LATER, self.percent + MORE_PERCENT);
        }
        ControlFlow::Continue(())
    }
}
