//! The boards that wait at one depth.

use maxtile_deepening::Axis;

use super::tally::Tally;
use crate::layout::Layout;
use crate::queue::Queue;

pub(super) struct Level {
    pub(super) depth: usize,
    /// For each [`Axis`]: the boards, and the number of the batch since which they have waited.
    pub(super) queues: [Queue; 2],
    pub(super) since: [u64; 2],
    /// The boards that were moved from this depth so far, and their children that were kept.
    pub(super) nodes: u64,
    pub(super) kept: u64,
}

impl Level {
    pub(super) fn new(layout: Layout, depth: usize) -> Level {
        Level { depth, queues: Queue::pair(layout, depth), since: [0; 2], nodes: 0, kept: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queues.iter().all(Queue::is_empty)
    }

    pub(super) fn boards(&self) -> usize {
        self.queues.iter().map(Queue::len).sum()
    }

    pub(super) fn len(&self, axis: Axis) -> usize {
        self.queues[axis as usize].len()
    }

    /// Boards are about to come. If their queue is empty, their wait starts at batch number `batch`.
    pub(super) fn expect(&mut self, batch: u64) {
        for (queue, since) in self.queues.iter().zip(&mut self.since) {
            if queue.is_empty() {
                *since = batch;
            }
        }
    }

    pub(super) fn note_work(&mut self, before: Tally, after: Tally) {
        self.nodes += after.nodes - before.nodes;
        self.kept += after.kept - before.kept;
    }
}
