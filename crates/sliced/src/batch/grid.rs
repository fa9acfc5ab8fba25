//! All cells of all boards in a batch, and their way from and to the words of a queue.

use fearless_simd::prelude::*;
use maxtile_core::MAX_SIDE;

use super::slice::{Cell, any, none, occupied};
use super::transpose::{self, Groups};
use crate::layout::{BLOCK, Word};

pub(super) struct Grid<S: Simd, const BITS: usize> {
    simd: S,
    /// As many as the blocks of the layout cover.
    pub(super) lines: Vec<[Cell<S, BITS>; MAX_SIDE]>,
}

impl<S: Simd, const BITS: usize> Grid<S, BITS> {
    pub(super) fn new(simd: S, side: usize) -> Self {
        Grid { simd, lines: vec![[[none(simd); BITS]; MAX_SIDE]; side.next_multiple_of(BLOCK)] }
    }

    /// Fills the cells of `word` from that word of every board.
    #[inline(always)]
    pub(super) fn load(&mut self, word: Word, boards: &[u64], groups: &mut Groups<S>) {
        transpose::from_words(self.simd, boards, groups);
        for (line, groups) in
            self.lines[word.line..][..BLOCK].iter_mut().zip(groups.as_chunks::<2>().0)
        {
            for (cells, &group) in line[word.position..][..BLOCK].chunks_exact_mut(2).zip(groups) {
                let slices = transpose::bits::<S>(group);
                cells[0][word.bit % BITS..][..4].copy_from_slice(&slices[..4]);
                cells[1][word.bit % BITS..][..4].copy_from_slice(&slices[4..]);
            }
        }
    }

    /// Empties the cells of `word`.
    #[inline(always)]
    pub(super) fn clear(&mut self, word: Word) {
        for line in &mut self.lines[word.line..][..BLOCK] {
            for cell in &mut line[word.position..][..BLOCK] {
                cell[word.bit % BITS..][..4].fill(none(self.simd));
            }
        }
    }

    /// The inverse of [`Grid::load`], where the cells past each line's length count as empty.
    #[inline(always)]
    pub(super) fn unload(
        &self,
        word: Word,
        lengths: &[usize],
        groups: &mut Groups<S>,
        boards: &mut [u64],
    ) {
        let lines = self.lines[word.line..][..BLOCK].iter().zip(&lengths[word.line..]);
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

/// `cells` up to the last that holds a tile in any board.
#[inline(always)]
pub(super) fn trimmed<'a, S: Simd, const BITS: usize, Cells>(mut cells: Cells) -> Cells
where
    Cells: DoubleEndedIterator<Item = &'a Cell<S, BITS>> + Clone,
{
    while let Some(last) = cells.clone().next_back()
        && !any::<S>(occupied::<S, BITS>(last))
    {
        cells.next_back();
    }
    cells
}
