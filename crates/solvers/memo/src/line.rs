//! The boards from the start to the one being visited. Only an unlimited search keeps them.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use maxtile_core::Board;

#[derive(Default)]
pub(crate) struct Line {
    boards: Vec<Board>,
    /// Their depths, which are their places in `boards`, by their hashes.
    depths: HashTable<usize>,
    hasher: RandomState,
}

impl Line {
    /// Whether the system has the memory for one more.
    pub(crate) fn reserve(&mut self) -> bool {
        let hash = |&depth: &usize| self.hasher.hash_one(&self.boards[depth]);
        self.depths.try_reserve(1, hash).is_ok() && self.boards.try_reserve(1).is_ok()
    }

    /// Makes `board` the one at `depth`, unless it is on the line before that.
    pub(crate) fn enter(&mut self, board: &Board, depth: usize) -> bool {
        let Line { boards, depths, hasher } = self;
        for (left, board) in (depth..).zip(boards.drain(depth..)) {
            depths
                .find_entry(hasher.hash_one(&board), |&at| at == left)
                .map(|entry| entry.remove())
                .ok();
        }
        let hash = hasher.hash_one(board);
        let is_new = depths.find(hash, |&at| boards[at] == *board).is_none();
        if is_new {
            boards.push(board.clone());
            depths.insert_unique(hash, depth, |&at| hasher.hash_one(&boards[at]));
        }
        is_new
    }
}
