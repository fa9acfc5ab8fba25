//! Plays both moves of one axis on a few hundred boards, and judges the moves that could follow.
//!
//! This folder is all the vector code. It is written once, for any width of vector.

mod count;
mod forecast;
mod grid;
mod line;
mod slice;
#[cfg(test)]
mod tests;
mod transpose;
pub(crate) mod working;

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use self::count::Unmerged;
pub(crate) use self::forecast::Forecast;
use self::grid::Grid;
use self::line::{Findings, Line};
use self::slice::{Cell, Slice, differ, everywhere, none};
use self::transpose::Groups;
use crate::layout::{Layout, Word};
use crate::queue::Queue;
use crate::route::{Axis, End};

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 256;

/// The word of a [`Forecast`] for each lane.
pub(crate) type Forecasts = [u64; MAX_LANES];

/// Where a batch lies. Each shelf has room for the two children of one.
#[derive(Clone, Copy)]
pub(crate) struct Berth {
    pub(crate) shelf: usize,
    pub(crate) end: End,
}

/// Shelves of batches, whatever their vectors are.
pub(crate) trait Batches {
    fn lanes(&self) -> usize;

    /// Puts the boards of `queue` from `first` on at `berth`, in the lanes from 0 on.
    fn load(&mut self, queue: &Queue, first: usize, berth: Berth);

    /// Plays both moves on `axis`, and puts the children on a later shelf. `expiring` is the code
    /// of the tiles that must merge in the move after.
    fn play(
        &mut self,
        berth: Berth,
        axis: Axis,
        expiring: Option<u8>,
        shelf: usize,
        forecasts: &mut Forecasts,
    );

    /// Gives the forecasts that [`Batches::play`] would, from sketches of the children, which cost
    /// less. Sketches do not show whether the target is reached.
    fn foresee(&mut self, berth: Berth, axis: Axis, expiring: u8, forecasts: &mut Forecasts);

    /// Appends to each queue the words of the boards in the lanes that are listed with it. Their
    /// spares must follow, since those give a queue its length.
    fn unload(&mut self, berth: Berth, queues: &mut [(&[u8], &mut Queue)]);
}

pub(crate) fn new<S: Simd>(simd: S, layout: Layout) -> Box<dyn Batches> {
    if layout.bits() == 4 {
        Box::new(Slices::<S, 4>::new(simd, layout))
    } else {
        Box::new(Slices::<S, 8>::new(simd, layout))
    }
}

struct Slices<S: Simd, const BITS: usize> {
    simd: S,
    side: usize,
    words: Vec<Word>,
    /// Each holds a grid for each [`End`], from its first use on.
    shelves: Vec<[Grid<S, BITS>; 2]>,
    line: Line<S, BITS>,
    unmerged: [Unmerged<S>; 2],
    sketch: [Cell<S, 2>; MAX_SIDE],
    /// One word of each board, on its way to or from the slices.
    in_transit: [u64; MAX_LANES],
    groups: Groups<S>,
}

impl<S: Simd, const BITS: usize> Slices<S, BITS> {
    const LANES: usize = 64 * Slice::<S>::LEN;

    fn new(simd: S, layout: Layout) -> Self {
        Slices {
            simd,
            side: layout.side(),
            words: layout.words(),
            shelves: Vec::new(),
            line: Line::new(simd),
            unmerged: End::BOTH.map(|_| Unmerged::new(simd, layout.side())),
            sketch: [[none(simd); 2]; MAX_SIDE],
            in_transit: [0; MAX_LANES],
            groups: [[none(simd); 8]; 8],
        }
    }

    fn provide(&mut self, shelf: usize) {
        while self.shelves.len() <= shelf {
            self.shelves.push(End::BOTH.map(|_| Grid::new(self.simd, self.side)));
        }
    }

    #[inline(always)]
    fn load_words(&mut self, queue: &Queue, first: usize, berth: Berth) {
        let grid = &mut self.shelves[berth.shelf][berth.end as usize];
        grid.lengths.fill(0);
        for (&word, column) in self.words.iter().zip(&queue.words) {
            let mut boards = column.get(first..).unwrap_or_default();
            if boards.is_empty() {
                continue;
            } else if boards.len() < Self::LANES {
                self.in_transit[..boards.len()].copy_from_slice(boards);
                self.in_transit[boards.len()..queue.len() - first].fill(0);
                // Spare lanes repeat a board. Empty ones would need every stage of the shifter.
                self.in_transit[queue.len() - first..Self::LANES].fill(boards[0]);
                boards = &self.in_transit;
            }
            grid.load(word, boards, &mut self.groups);
        }
    }

    #[inline(always)]
    fn slide(
        &mut self,
        berth: Berth,
        axis: Axis,
        expiring: Option<u8>,
        shelf: usize,
        forecasts: &mut Forecasts,
    ) {
        let (earlier, later) = self.shelves.split_at_mut(shelf);
        let (parents, children) = (&earlier[berth.shelf][berth.end as usize], &mut later[0]);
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
                let Grid { lines, lengths, .. } = &mut children[end as usize];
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
        forecast::write(
            self.simd,
            &[low.finish(), high.finish()],
            findings,
            &mut self.groups,
            forecasts,
        );
    }

    #[inline(always)]
    fn sketch(&mut self, berth: Berth, axis: Axis, expiring: u8, forecasts: &mut Forecasts) {
        let parents = &self.shelves[berth.shelf][berth.end as usize];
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
                let length = self.line.sketch(end, &mut self.sketch);
                self.unmerged[end as usize].read(
                    &self.sketch[..length],
                    #[inline(always)]
                    |&[_, marked]| marked,
                );
            }
        }
        let [low, high] = &mut self.unmerged;
        forecast::write(
            self.simd,
            &[low.finish(), high.finish()],
            findings,
            &mut self.groups,
            forecasts,
        );
    }

    #[inline(always)]
    fn unload_words(&mut self, berth: Berth, queues: &mut [(&[u8], &mut Queue)]) {
        let grid = &self.shelves[berth.shelf][berth.end as usize];
        for (index, &word) in self.words.iter().enumerate() {
            if !grid.reaches(word) {
                continue;
            }
            grid.unload(word, &mut self.groups, &mut self.in_transit);
            for (lanes, queue) in queues.iter_mut().filter(|(lanes, _)| !lanes.is_empty()) {
                let words = lanes.iter().map(|&lane| self.in_transit[usize::from(lane)]);
                queue.full_column(index).extend(words);
            }
        }
    }
}

impl<S: Simd, const BITS: usize> Batches for Slices<S, BITS> {
    fn lanes(&self) -> usize {
        Self::LANES
    }

    fn load(&mut self, queue: &Queue, first: usize, berth: Berth) {
        self.provide(berth.shelf);
        self.simd.vectorize(
            #[inline(always)]
            || self.load_words(queue, first, berth),
        );
    }

    fn play(
        &mut self,
        berth: Berth,
        axis: Axis,
        expiring: Option<u8>,
        shelf: usize,
        forecasts: &mut Forecasts,
    ) {
        self.provide(shelf);
        self.simd.vectorize(
            #[inline(always)]
            || self.slide(berth, axis, expiring, shelf, forecasts),
        );
    }

    fn foresee(&mut self, berth: Berth, axis: Axis, expiring: u8, forecasts: &mut Forecasts) {
        self.simd.vectorize(
            #[inline(always)]
            || self.sketch(berth, axis, expiring, forecasts),
        );
    }

    fn unload(&mut self, berth: Berth, queues: &mut [(&[u8], &mut Queue)]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.unload_words(berth, queues),
        );
    }
}
