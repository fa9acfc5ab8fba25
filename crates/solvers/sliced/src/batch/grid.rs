//! All cells of all boards in a batch, and their way from and to the words of a queue.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::line::{Findings, Line, Marks};
use super::slice::{Cell, any, none, occupied};
use super::transpose::{self, Groups};
use crate::layout::{BLOCK, Word};
use maxtile_deepening::Axis;

pub(super) struct BatchCells<S: Simd, const BITS: usize> {
    simd: S,
    /// As many as the blocks of the layout cover.
    pub(super) lines: Vec<[Cell<S, BITS>; MAX_SIDE]>,
    /// In whole blocks. The cells past a line's length count as empty, whatever they hold.
    pub(super) lengths: [usize; MAX_SIDE],
    empty: Cell<S, BITS>,
}

impl<S: Simd, const BITS: usize> BatchCells<S, BITS> {
    pub(super) fn new(simd: S, side: usize) -> Self {
        let empty = [none(simd); BITS];
        let lines = vec![[empty; MAX_SIDE]; side.next_multiple_of(BLOCK)];
        BatchCells { simd, lines, lengths: [0; MAX_SIDE], empty }
    }

    /// Gives `line` one of the lines that a move on `axis` slides. Says whether that has any tile.
    #[inline(always)]
    pub(super) fn read(
        &self,
        axis: Axis,
        index: usize,
        marks: Option<&Marks<S, BITS>>,
        line: &mut Line<S, BITS>,
        findings: &mut Findings<S>,
    ) -> bool {
        match axis {
            Axis::Along => line.read(self.along(index), marks, findings),
            Axis::Across => line.read(self.across(index), marks, findings),
        }
    }

    /// The cells of a line, up to the last that holds a tile in any board.
    #[inline(always)]
    fn along(&self, line: usize) -> impl ExactSizeIterator<Item = &Cell<S, BITS>> {
        let cells = &self.lines[line][..self.lengths[line]];
        let mut length = cells.len();
        while length > 0 && !any::<S>(occupied::<S, BITS>(&cells[length - 1])) {
            length -= 1;
        }
        cells[..length].iter()
    }

    /// The same for the cells at one position of all lines.
    #[inline(always)]
    fn across(&self, position: usize) -> impl ExactSizeIterator<Item = &Cell<S, BITS>> {
        let mut count = self.lines.len();
        while count > 0
            && (self.lengths[count - 1] <= position
                || !any::<S>(occupied::<S, BITS>(&self.lines[count - 1][position])))
        {
            count -= 1;
        }
        let lines = self.lines[..count].iter().zip(&self.lengths);
        lines.map(
            move |(line, &length)| if position < length { &line[position] } else { &self.empty },
        )
    }

    /// Fills the cells of `word` from that word of every board. Words must come in their order.
    #[inline(always)]
    pub(super) fn load(&mut self, word: Word, boards: &[u64], groups: &mut Groups<S>) {
        transpose::from_words(self.simd, boards, groups);
        let lines = self.lines[word.line..][..BLOCK].iter_mut().zip(&mut self.lengths[word.line..]);
        for ((line, length), groups) in lines.zip(groups.as_chunks::<2>().0) {
            // Words that were left out are empty.
            for cell in line.iter_mut().take(word.position).skip(*length) {
                *cell = self.empty;
            }
            *length = word.position + BLOCK;
            for (cells, &group) in line[word.position..][..BLOCK].chunks_exact_mut(2).zip(groups) {
                let slices = transpose::bits::<S>(group);
                cells[0][word.bit % BITS..][..4].copy_from_slice(&slices[..4]);
                cells[1][word.bit % BITS..][..4].copy_from_slice(&slices[4..]);
            }
        }
    }

    /// Whether any line reaches the cells of `word`.
    #[inline(always)]
    pub(super) fn reaches(&self, word: Word) -> bool {
        self.lengths[word.line..][..BLOCK].iter().any(|&length| length > word.position)
    }

    /// The inverse of [`BatchCells::load`].
    #[inline(always)]
    pub(super) fn unload(&self, word: Word, groups: &mut Groups<S>, boards: &mut [u64]) {
        let lines = self.lines[word.line..][..BLOCK].iter().zip(&self.lengths[word.line..]);
        for ((line, &length), groups) in lines.zip(groups.as_chunks_mut::<2>().0) {
            if length <= word.position {
                *groups = [[none(self.simd); 8]; 2];
                continue;
            }
            for (cells, group) in line[word.position..][..BLOCK].chunks_exact(2).zip(groups) {
                let mut slices = [none(self.simd); 8];
                slices[..4].copy_from_slice(&cells[0][word.bit % BITS..][..4]);
                slices[4..].copy_from_slice(&cells[1][word.bit % BITS..][..4]);
                *group = transpose::bits::<S>(slices);
            }
        }
        transpose::to_words::<S>(groups, boards);
    }
}
