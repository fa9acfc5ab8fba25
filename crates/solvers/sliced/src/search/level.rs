//! The boards that wait at one depth.

use maxtile_deepening::Sifting;

use super::tally::Tally;
use crate::layout::Layout;
use crate::queue::Queue;
use crate::route::Axis;

/// Which of a level's queues.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) is_sifted: bool,
    pub(super) axis: Axis,
}

impl Slot {
    pub(super) const ALL: [Slot; 4] = [
        Slot { is_sifted: false, axis: Axis::Along },
        Slot { is_sifted: false, axis: Axis::Across },
        Slot { is_sifted: true, axis: Axis::Along },
        Slot { is_sifted: true, axis: Axis::Across },
    ];
}

pub(super) struct Level {
    pub(super) depth: usize,
    /// For each [`Axis`]: the boards as they come, and those that are known to have a child to keep.
    pub(super) fresh: [Queue; 2],
    pub(super) sifted: [Queue; 2],
    /// The number of the batch since which each queue has waited.
    since: [[u64; 2]; 2],
    pub(super) nodes: u64,
    kept: u64,
}

impl Level {
    pub(super) fn new(layout: Layout, depth: usize) -> Level {
        let [fresh, sifted] = [(); 2].map(|()| Queue::pair(layout, depth));
        Level { depth, fresh, sifted, since: [[0; 2]; 2], nodes: 0, kept: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fresh.iter().chain(&self.sifted).all(Queue::is_empty)
    }

    pub(super) fn len(&self, slot: Slot) -> usize {
        (if slot.is_sifted { &self.sifted } else { &self.fresh })[slot.axis as usize].len()
    }

    pub(super) fn since(&self, slot: Slot) -> u64 {
        self.since[usize::from(slot.is_sifted)][slot.axis as usize]
    }

    pub(super) fn set_since(&mut self, slot: Slot, batch: u64) {
        self.since[usize::from(slot.is_sifted)][slot.axis as usize] = batch;
    }

    /// Boards are about to come. If their queue is empty, their wait starts at batch number `batch`.
    pub(super) fn expect(&mut self, batch: u64) {
        for slot in Slot::ALL {
            if self.len(slot) == 0 {
                self.set_since(slot, batch);
            }
        }
    }

    pub(super) fn note_work(&mut self, before: Tally, after: Tally) {
        self.nodes += after.nodes - before.nodes;
        self.kept += after.kept - before.kept;
    }

    /// Whether so few children are kept that it pays to judge sketches of them first.
    pub(super) fn is_worth_sifting(&self, when: Sifting) -> bool {
        self.nodes >= when.after_nodes && 100 * self.kept < when.kept_below * self.nodes.max(1)
    }
}
