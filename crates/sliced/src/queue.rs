//! Boards that wait for a batch. Those of one queue are equally deep, and move on the same axis next.
//!
//! Only some lanes of a batch have children worth keeping. In a queue a board has words of its own,
//! so the survivors of many batches close ranks, and the next batch is full again.

use xxhash_rust::xxh3::xxh3_128;

use crate::layout::Layout;
use crate::route::{Axis, MOVES_PER_WORD};

/// The words of the largest board, and one for its axis.
const KEY_WORDS: usize = 51;

/// A table with a row for each board, stored column by column, as a batch reads it.
pub(crate) struct Queue {
    /// The cells, in the order of [`Layout::words`].
    pub(crate) words: Vec<Vec<u64>>,
    /// The mass that the board may still lose after its next move.
    pub(crate) spare: Vec<u64>,
    /// The moves that led here.
    pub(crate) route: Vec<Vec<u64>>,
}

impl Queue {
    /// An empty queue for each [`Axis`], for boards that are `depth` moves from the start.
    pub(crate) fn pair(layout: Layout, depth: usize) -> [Queue; 2] {
        Axis::BOTH.map(|_| Queue {
            words: vec![Vec::new(); layout.word_count()],
            spare: Vec::new(),
            route: vec![Vec::new(); depth.div_ceil(MOVES_PER_WORD)],
        })
    }

    /// What one such board takes.
    pub(crate) fn bytes_per_board(layout: Layout, depth: usize) -> usize {
        (layout.word_count() + 1 + depth.div_ceil(MOVES_PER_WORD)) * size_of::<u64>()
    }

    pub(crate) fn len(&self) -> usize {
        self.spare.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spare.is_empty()
    }

    /// Adds the board that a search starts from.
    pub(crate) fn push_start(&mut self, words: &[u64], spare: u64) {
        for (column, &word) in self.words.iter_mut().zip(words) {
            column.push(word);
        }
        self.spare.push(spare);
    }

    pub(crate) fn words_of(&self, board: usize) -> Vec<u64> {
        self.words.iter().map(|column| column[board]).collect()
    }

    pub(crate) fn route_of(&self, board: usize) -> Vec<u64> {
        self.route.iter().map(|column| column[board]).collect()
    }

    /// A hash of the board and its next axis, with 128 good bits.
    pub(crate) fn fingerprint(&self, board: usize, axis: Axis) -> u128 {
        let mut key = [axis as u64; KEY_WORDS];
        for (word, column) in key.iter_mut().zip(&self.words) {
            *word = column[board];
        }
        xxh3_128(bytemuck::cast_slice(&key[..=self.words.len()]))
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.columns().for_each(|column| column.truncate(length));
    }

    /// Drops the boards from `first` on that are not to be kept, and says how many those were.
    pub(crate) fn retain(
        &mut self,
        first: usize,
        mut keep: impl FnMut(&Queue, usize) -> bool,
    ) -> usize {
        let before = self.len();
        for board in (first..before).rev() {
            if !keep(self, board) {
                self.columns().for_each(|column| _ = column.swap_remove(board));
            }
        }
        before - self.len()
    }

    fn columns(&mut self) -> impl Iterator<Item = &mut Vec<u64>> {
        self.words.iter_mut().chain([&mut self.spare]).chain(&mut self.route)
    }
}
