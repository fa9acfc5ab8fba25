//! Plays both moves of one axis on a few hundred boards, and judges the moves that could follow.
//!
//! This folder is all the vector code. It is written once, for any width of vector.

mod count;
mod grid;
mod line;
mod slice;
#[cfg(test)]
mod tests;
mod transpose;
pub(crate) mod working;

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use self::count::{COUNT_BITS, Unmerged};
use self::grid::{Grid, trimmed};
use self::line::{Findings, Line};
use self::slice::{Slice, none};
use self::transpose::Groups;
use crate::layout::{BLOCK, Layout, Word};
use crate::queue::Queue;
use crate::route::{Axis, End};

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 256;

/// What a batch has learnt about one of its boards: a field of 16 bits for each child and axis.
#[derive(Clone, Copy)]
pub(crate) struct Outlook(u64);

impl Outlook {
    /// Set in a field if the child's moves on that axis give no board that others do not give.
    pub(crate) const NEEDLESS: u16 = 1 << COUNT_BITS;
    const REACHED_BIT: usize = COUNT_BITS + 1;

    /// Whether either move makes the target.
    pub(crate) fn reached(self) -> bool {
        self.0 >> Self::REACHED_BIT & 1 == 1
    }

    /// The expiring tiles that the child at `end` loses by a move on `axis`, plus perhaps `NEEDLESS`.
    pub(crate) fn losses(self, end: End, axis: Axis) -> u16 {
        (self.0 >> Self::field(end, axis)) as u16
    }

    /// How many fields are `NEEDLESS`.
    pub(crate) fn needless(self) -> usize {
        End::BOTH
            .iter()
            .map(|&end| usize::from(self.losses(end, Axis::Along) / Self::NEEDLESS))
            .sum()
    }

    fn field(end: End, axis: Axis) -> usize {
        32 * end as usize + 16 * axis as usize
    }
}

/// For each board of a batch, and then some that mean nothing.
pub(crate) type Outlooks = [Outlook; MAX_LANES];

/// A batch, whatever its vectors are.
pub(crate) trait Batch {
    fn lanes(&self) -> usize;

    /// Takes the boards of `queue` from `first` on, and plays both moves on `axis`. `expiring` is
    /// the code of the tiles that must merge in the move after.
    fn play(&mut self, queue: &Queue, first: usize, axis: Axis, expiring: Option<u8>) -> Outlooks;

    /// Appends to each queue the words of the children at `end` in the lanes that are listed for it.
    fn unload(&mut self, end: End, lanes: [&[u8]; 2], queues: &mut [Queue; 2]);
}

pub(crate) fn new<S: Simd>(simd: S, layout: Layout) -> Box<dyn Batch> {
    if layout.bits() == 4 {
        Box::new(Slices::<S, 4>::new(simd, layout))
    } else {
        Box::new(Slices::<S, 8>::new(simd, layout))
    }
}

struct Slices<S: Simd, const BITS: usize> {
    simd: S,
    words: Vec<Word>,
    parents: Grid<S, BITS>,
    line: Line<S, BITS>,
    /// For each [`End`].
    children: [Children<S, BITS>; 2],
    /// One word of each board, on its way to or from the slices.
    in_transit: [u64; MAX_LANES],
    groups: Groups<S>,
}

struct Children<S: Simd, const BITS: usize> {
    grid: Grid<S, BITS>,
    lengths: [usize; MAX_SIDE],
    unmerged: Unmerged<S, BITS>,
}

impl<S: Simd, const BITS: usize> Slices<S, BITS> {
    const LANES: usize = 64 * Slice::<S>::LEN;

    fn new(simd: S, layout: Layout) -> Self {
        let grid = || -> Grid<S, BITS> { Grid::new(simd, layout.side()) };
        Slices {
            simd,
            words: layout.words(),
            parents: grid(),
            line: Line::new(simd),
            children: End::BOTH.map(|_| Children {
                grid: grid(),
                lengths: [0; MAX_SIDE],
                unmerged: Unmerged::new(simd),
            }),
            in_transit: [0; MAX_LANES],
            groups: [[none(simd); 8]; 8],
        }
    }

    #[inline(always)]
    fn load(&mut self, queue: &Queue, first: usize) {
        for (&word, column) in self.words.iter().zip(&queue.words) {
            let mut boards = &column[first..];
            if boards[0] == 0 && boards.iter().fold(0, |all, word| all | word) == 0 {
                self.parents.clear(word);
                continue;
            } else if boards.len() < Self::LANES {
                // Spare lanes repeat a board. Empty ones would need every stage of the shifter.
                self.in_transit[..boards.len()].copy_from_slice(boards);
                self.in_transit[boards.len()..Self::LANES].fill(boards[0]);
                boards = &self.in_transit;
            }
            self.parents.load(word, boards, &mut self.groups);
        }
    }

    #[inline(always)]
    fn slide(&mut self, axis: Axis, expiring: Option<u8>) -> Findings<S> {
        let mut findings = Findings::new(self.simd);
        for children in &mut self.children {
            children.lengths.fill(0);
            children.unmerged.begin(expiring.unwrap_or(0));
        }
        let lines = &self.parents.lines;
        for index in 0..lines.len().min(MAX_SIDE) {
            let has_tiles = match axis {
                Axis::Along => self
                    .line
                    .read(trimmed::<S, BITS, _>(lines[index][..lines.len()].iter()), &mut findings),
                Axis::Across => self.line.read(
                    trimmed::<S, BITS, _>(lines.iter().map(|line| &line[index])),
                    &mut findings,
                ),
            };
            if !has_tiles {
                continue;
            }
            for (end, children) in End::BOTH.into_iter().zip(&mut self.children) {
                let slid = &mut children.grid.lines[index];
                let length = self.line.slide(end, slid, &mut findings);
                children.lengths[index] = length;
                if expiring.is_some() {
                    children.unmerged.read(&slid[..length]);
                }
            }
        }
        findings
    }

    /// Gathers what is known into 64 slices, and turns those into a word for each board.
    #[inline(always)]
    fn outlooks(&mut self, findings: Findings<S>) -> Outlooks {
        let slices = self.groups.as_flattened_mut();
        slices.fill(none(self.simd));
        for (end, children) in End::BOTH.into_iter().zip(&mut self.children) {
            for (axis, count) in Axis::BOTH.into_iter().zip(children.unmerged.finish()) {
                slices[Outlook::field(end, axis)..][..COUNT_BITS].copy_from_slice(&count);
            }
        }
        // With no merge, another move on this axis repeats one of these two. With no three equal
        // tiles in a row, both children have the same lines, so only one of them need play it.
        slices[Outlook::field(End::Low, Axis::Along) + COUNT_BITS] = !findings.pairs;
        slices[Outlook::field(End::High, Axis::Along) + COUNT_BITS] = !findings.triples;
        slices[Outlook::REACHED_BIT] = findings.reached;
        for group in &mut self.groups {
            *group = transpose::bits::<S>(*group);
        }
        transpose::to_words::<S>(&self.groups, &mut self.in_transit);
        self.in_transit.map(Outlook)
    }

    #[inline(always)]
    fn unload_words(&mut self, end: End, lanes: [&[u8]; 2], queues: &mut [Queue; 2]) {
        let Children { grid, lengths, .. } = &self.children[end as usize];
        for (index, &word) in self.words.iter().enumerate() {
            let is_empty =
                lengths[word.line..][..BLOCK].iter().all(|&length| length <= word.position);
            if !is_empty {
                grid.unload(word, lengths, &mut self.groups, &mut self.in_transit);
            }
            for (queue, lanes) in queues.iter_mut().zip(lanes) {
                let column = &mut queue.words[index];
                if is_empty {
                    column.resize(column.len() + lanes.len(), 0);
                } else {
                    column.extend(lanes.iter().map(|&lane| self.in_transit[usize::from(lane)]));
                }
            }
        }
    }
}

impl<S: Simd, const BITS: usize> Batch for Slices<S, BITS> {
    fn lanes(&self) -> usize {
        Self::LANES
    }

    fn play(&mut self, queue: &Queue, first: usize, axis: Axis, expiring: Option<u8>) -> Outlooks {
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.load(queue, first);
                let findings = self.slide(axis, expiring);
                self.outlooks(findings)
            },
        )
    }

    fn unload(&mut self, end: End, lanes: [&[u8]; 2], queues: &mut [Queue; 2]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.unload_words(end, lanes, queues),
        );
    }
}
