//! Plays both moves of one axis on a few hundred boards, and judges the moves that could follow.
//!
//! This folder is all the vector code. It is written once, for any width of vector.

mod count;
pub(crate) mod explain;
mod grid;
mod line;
mod losses;
mod slice;
#[cfg(test)]
mod tests;
mod transpose;

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use self::count::Unmerged;
use self::grid::BatchCells;
use self::line::{Findings, Line};
pub(crate) use self::losses::ChildLosses;
use self::slice::{Cell, Slice, differ, everywhere, none};
use self::transpose::Groups;
use crate::layout::{Layout, Word};
use crate::queue::Queue;
use maxtile_deepening::{Axis, End};

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 256;

/// The word of a [`ChildLosses`] for each lane.
pub(crate) type LossesByLane = [u64; MAX_LANES];

/// Where a batch lies. Each slot of the stack has room for the two children of one.
#[derive(Clone, Copy)]
pub(crate) struct BufferId {
    pub(crate) slot: usize,
    pub(crate) end: End,
}

/// Some lanes of a batch, and the queue that their boards go to.
pub(crate) struct Transfer<'a> {
    pub(crate) lanes: &'a [u8],
    pub(crate) queue: &'a mut Queue,
}

/// A stack of batches, whatever their vectors are.
pub(crate) trait Batches {
    fn lanes(&self) -> usize;

    /// About what the stack takes.
    fn bytes(&self) -> usize;

    /// Puts the boards of `queue` from `first` on in `buffer`, in the lanes from 0 on.
    fn load(&mut self, queue: &Queue, first: usize, buffer: BufferId);

    /// Plays both moves on `axis`, and puts the children in a later slot. `expiring` is the code
    /// of the tiles that must merge in the move after.
    fn play(
        &mut self,
        buffer: BufferId,
        axis: Axis,
        expiring: Option<u8>,
        slot: usize,
        losses: &mut LossesByLane,
    );

    /// Gives the losses that [`Batches::play`] would, from projections of the children, which cost
    /// less. Projections do not show whether the target is reached.
    fn look_ahead(&mut self, buffer: BufferId, axis: Axis, expiring: u8, losses: &mut LossesByLane);

    /// Appends the words of the boards in each transfer's lanes to its queue. Their
    /// slacks must follow, since those give a queue its length.
    fn unload(&mut self, buffer: BufferId, transfers: &mut [Transfer<'_>]);
}

/// Batches in the vectors of `simd`, compiled for the instructions of `enabled`, which may be more.
pub(crate) fn new<S: Simd, E: Simd>(simd: S, enabled: E, layout: Layout) -> Box<dyn Batches> {
    if layout.bits() == 4 {
        Box::new(Slices::<S, E, 4>::new(simd, enabled, layout))
    } else {
        // Few boards need eight bits, so they do without a second copy of the code.
        Box::new(Slices::<S, S, 8>::new(simd, simd, layout))
    }
}

struct Slices<S: Simd, E, const BITS: usize> {
    simd: S,
    enabled: E,
    side: usize,
    words: Vec<Word>,
    /// Each holds a grid for each [`End`], from its first use on.
    slots: Vec<[BatchCells<S, BITS>; 2]>,
    line: Line<S, BITS>,
    unmerged: [Unmerged<S>; 2],
    projection: [Cell<S, 2>; MAX_SIDE],
    /// One word of each board, on its way to or from the slices.
    in_transit: [u64; MAX_LANES],
    groups: Groups<S>,
}

impl<S: Simd, E, const BITS: usize> Slices<S, E, BITS> {
    const LANES: usize = 64 * Slice::<S>::LEN;

    fn new(simd: S, enabled: E, layout: Layout) -> Self {
        Slices {
            simd,
            enabled,
            side: layout.side(),
            words: layout.words(),
            slots: Vec::new(),
            line: Line::new(simd),
            unmerged: End::BOTH.map(|_| Unmerged::new(simd, layout.side())),
            projection: [[none(simd); 2]; MAX_SIDE],
            in_transit: [0; MAX_LANES],
            groups: [[none(simd); 8]; 8],
        }
    }

    fn provide(&mut self, slot: usize) {
        while self.slots.len() <= slot {
            self.slots.push(End::BOTH.map(|_| BatchCells::new(self.simd, self.side)));
        }
    }

    #[inline(always)]
    fn load_words(&mut self, queue: &Queue, first: usize, buffer: BufferId) {
        let grid = &mut self.slots[buffer.slot][buffer.end as usize];
        grid.lengths.fill(0);
        for (&word, column) in self.words.iter().zip(&queue.words) {
            let mut boards = column.get(first..).unwrap_or_default();
            if boards.is_empty() {
                continue;
            } else if boards.len() < Self::LANES {
                self.in_transit[..boards.len()].copy_from_slice(boards);
                self.in_transit[boards.len()..queue.len() - first].fill(0);
                // Unused lanes repeat a board. Empty ones would need every stage of the shifter.
                self.in_transit[queue.len() - first..Self::LANES].fill(boards[0]);
                boards = &self.in_transit;
            }
            grid.load(word, boards, &mut self.groups);
        }
    }

    #[inline(always)]
    fn slide(
        &mut self,
        buffer: BufferId,
        axis: Axis,
        expiring: Option<u8>,
        slot: usize,
        losses: &mut LossesByLane,
    ) {
        let (earlier, later) = self.slots.split_at_mut(slot);
        let (parents, children) = (&earlier[buffer.slot][buffer.end as usize], &mut later[0]);
        let mut findings = Findings::new(self.simd);
        for (grid, unmerged) in children.iter_mut().zip(&mut self.unmerged) {
            grid.lengths.fill(0);
            unmerged.begin();
        }
        let value = everywhere(self.simd, expiring.unwrap_or(0));
        for index in 0..self.side {
            if !parents.read(axis, index, None, &mut self.line, &mut findings) {
                continue;
            }
            for end in End::BOTH {
                let BatchCells { lines, lengths, .. } = &mut children[end as usize];
                lengths[index] = self.line.slide(end, &mut lines[index], &mut findings);
                if expiring.is_some() {
                    self.unmerged[end as usize].read(
                        &lines[index][..lengths[index]],
                        #[inline(always)]
                        |cell| !differ::<S, BITS>(cell, &value),
                    );
                }
            }
        }
        let [low, high] = &mut self.unmerged;
        losses::write(
            self.simd,
            &[low.finish(), high.finish()],
            findings,
            &mut self.groups,
            losses,
        );
    }

    #[inline(always)]
    fn project(&mut self, buffer: BufferId, axis: Axis, expiring: u8, losses: &mut LossesByLane) {
        let parents = &self.slots[buffer.slot][buffer.end as usize];
        let mut findings = Findings::new(self.simd);
        for unmerged in &mut self.unmerged {
            unmerged.begin();
        }
        // Half of the lowest code is the empty cell, which never grows.
        let marks = [everywhere(self.simd, expiring), everywhere(self.simd, expiring - 1)];
        for index in 0..self.side {
            if !parents.read(axis, index, Some(&marks), &mut self.line, &mut findings) {
                continue;
            }
            for end in End::BOTH {
                let length = self.line.project(end, &mut self.projection);
                self.unmerged[end as usize].read(
                    &self.projection[..length],
                    #[inline(always)]
                    |&[_, marked]| marked,
                );
            }
        }
        let [low, high] = &mut self.unmerged;
        losses::write(
            self.simd,
            &[low.finish(), high.finish()],
            findings,
            &mut self.groups,
            losses,
        );
    }

    #[inline(always)]
    fn unload_words(&mut self, buffer: BufferId, transfers: &mut [Transfer<'_>]) {
        let grid = &self.slots[buffer.slot][buffer.end as usize];
        for (index, &word) in self.words.iter().enumerate() {
            if !grid.reaches(word) {
                continue;
            }
            grid.unload(word, &mut self.groups, &mut self.in_transit);
            for Transfer { lanes, queue } in
                transfers.iter_mut().filter(|each| !each.lanes.is_empty())
            {
                let words = lanes.iter().map(|&lane| self.in_transit[usize::from(lane)]);
                queue.full_column(index).extend(words);
            }
        }
    }
}

impl<S: Simd, E: Simd, const BITS: usize> Batches for Slices<S, E, BITS> {
    fn lanes(&self) -> usize {
        Self::LANES
    }

    fn bytes(&self) -> usize {
        2 * self.slots.len() * self.side * MAX_SIDE * size_of::<Cell<S, BITS>>()
    }

    fn load(&mut self, queue: &Queue, first: usize, buffer: BufferId) {
        self.provide(buffer.slot);
        self.enabled.vectorize(
            #[inline(always)]
            || self.load_words(queue, first, buffer),
        );
    }

    fn play(
        &mut self,
        buffer: BufferId,
        axis: Axis,
        expiring: Option<u8>,
        slot: usize,
        losses: &mut LossesByLane,
    ) {
        self.provide(slot);
        self.enabled.vectorize(
            #[inline(always)]
            || self.slide(buffer, axis, expiring, slot, losses),
        );
    }

    fn look_ahead(
        &mut self,
        buffer: BufferId,
        axis: Axis,
        expiring: u8,
        losses: &mut LossesByLane,
    ) {
        self.enabled.vectorize(
            #[inline(always)]
            || self.project(buffer, axis, expiring, losses),
        );
    }

    fn unload(&mut self, buffer: BufferId, transfers: &mut [Transfer<'_>]) {
        self.enabled.vectorize(
            #[inline(always)]
            || self.unload_words(buffer, transfers),
        );
    }
}
