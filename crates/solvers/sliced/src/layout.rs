//! How a board is written down while it waits for a batch.
//!
//! Each tile has a small code, and half the target has the highest. With four bits and the target
//! 64, a 32 is 15, a 16 is 14, and so on. Making the target then shows as a carry out of the top bit.
//!
//! A word holds four bits from each cell of a 4×4 block. Boards shrink toward one corner as they
//! merge, so far blocks are often empty, and skipped.

use maxtile_core::{Board, Tile};

/// The side of the square of cells that share a word.
pub(crate) const BLOCK: usize = 4;

/// Where a word belongs: its first cell, and the lowest of its four bits of each code.
#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub(crate) line: usize,
    pub(crate) position: usize,
    pub(crate) bit: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    side: usize,
    bits: usize,
    target: Tile,
}

impl Layout {
    /// For `board` and all that follows from it short of `target`, which is above all its tiles.
    pub(crate) fn new(board: &Board, target: Tile) -> Layout {
        let smallest = board.smallest().unwrap_or(target);
        let bits = if target.rank() - smallest.rank() < 16 { 4 } else { 8 };
        Layout { side: board.side(), bits, target }
    }

    /// For `board` and all that one move makes of it.
    pub(crate) fn for_one_move(board: &Board) -> Layout {
        Layout::new(board, Tile::from_rank(board.largest().rank() + 2))
    }

    pub(crate) fn side(self) -> usize {
        self.side
    }

    /// The bits of a code.
    pub(crate) fn bits(self) -> usize {
        self.bits
    }

    /// 0 for an empty cell.
    pub(crate) fn code(self, tile: Tile) -> u8 {
        let below_target = usize::from(self.target.rank() - tile.rank());
        if tile.is_empty() { 0 } else { ((1 << self.bits) - below_target) as u8 }
    }

    pub(crate) fn tile(self, code: u8) -> Tile {
        let below_target = ((1 << self.bits) - usize::from(code)) as u8;
        if code == 0 { Tile::EMPTY } else { Tile::from_rank(self.target.rank() - below_target) }
    }

    pub(crate) fn word_count(self) -> usize {
        self.side.div_ceil(BLOCK).pow(2) * self.bits / 4
    }

    /// The words of a board, in order.
    pub(crate) fn words(self) -> Vec<Word> {
        let blocks = move || (0..self.side).step_by(BLOCK);
        let corners = blocks().flat_map(move |line| blocks().map(move |position| (line, position)));
        corners
            .flat_map(move |(line, position)| {
                (0..self.bits).step_by(4).map(move |bit| Word { line, position, bit })
            })
            .collect()
    }

    /// The first word of a cell, and the cell's place in it.
    fn locate(self, line: usize, position: usize) -> (usize, usize) {
        let block = line / BLOCK * self.side.div_ceil(BLOCK) + position / BLOCK;
        (block * self.bits / 4, 4 * (line % BLOCK * BLOCK + position % BLOCK))
    }

    /// Where a word goes if lines and positions are swapped.
    pub(crate) fn index_if_transposed(self, index: usize) -> usize {
        let (blocks, halves) = (self.side.div_ceil(BLOCK), self.bits / 4);
        let (line, position) = (index / halves / blocks, index / halves % blocks);
        (position * blocks + line) * halves + index % halves
    }

    /// The words of `board`, with its rows as the lines.
    pub(crate) fn encode(self, board: &Board) -> Vec<u64> {
        let mut words = vec![0; self.word_count()];
        for (line, tiles) in board.rows().enumerate() {
            for (position, &tile) in tiles.iter().enumerate() {
                let (first, shift) = self.locate(line, position);
                for (half, word) in words[first..][..self.bits / 4].iter_mut().enumerate() {
                    *word |= u64::from(self.code(tile) >> (4 * half) & 0xf) << shift;
                }
            }
        }
        words
    }

    /// The inverse of [`Layout::encode`].
    pub(crate) fn decode(self, words: impl Iterator<Item = u64>) -> Board {
        let words: Vec<u64> = words.collect();
        Board::from_fn(self.side, |line, position| {
            let (first, shift) = self.locate(line, position);
            let halves = words[first..][..self.bits / 4].iter().rev();
            self.tile(halves.fold(0, |code, word| code << 4 | (word >> shift & 0xf) as u8))
        })
    }
}

/// A word with its lines and positions swapped: first within each 2×2 cells, and then those squares.
#[inline]
pub(crate) fn transposed(word: u64) -> u64 {
    let swaps = [(0x0000_f0f0_0000_f0f0, 12), (0x0000_0000_ff00_ff00, 24)];
    swaps.into_iter().fold(word, |word, (mask, distance)| {
        let differing = (word ^ word >> distance) & mask;
        word ^ differing ^ differing << distance
    })
}
