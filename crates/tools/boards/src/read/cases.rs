//! The boards of one input, at a byte a cell.

use maxtile_core::{Board, Tile};

/// A board, and what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub board: Board,
    /// The answer that the text states as the right one.
    pub claimed: Option<u64>,
    /// The line on which the board starts, counted from 1.
    pub line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cases {
    /// For each board, its side and then its ranks. A [`Board`] takes 401 bytes however small it is.
    packed: Vec<u8>,
    lines: Vec<u32>,
    /// By board. It ends at the last claim.
    claims: Vec<Option<u64>>,
}

impl Cases {
    /// The cases, unpacked one at a time.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Case> {
        let mut rest = self.packed.as_slice();
        self.lines.iter().enumerate().map(move |(index, &line)| {
            let board = unpack(&mut rest);
            Case { board, claimed: self.claims.get(index).copied().flatten(), line: line as usize }
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Starts a board. Its `side * side` tiles must follow.
    pub(crate) fn start_board(&mut self, side: usize, line: usize) {
        self.packed.push(side as u8);
        self.lines.push(line as u32);
    }

    pub(crate) fn push_tile(&mut self, tile: Tile) {
        self.packed.push(tile.rank());
    }

    /// Sets the claim of a board that comes after every board claimed so far.
    pub(crate) fn claim(&mut self, board: usize, answer: u64) {
        self.claims.resize(board, None);
        self.claims.push(Some(answer));
    }
}

/// Takes the first board off `packed`.
fn unpack(packed: &mut &[u8]) -> Board {
    let side = usize::from(packed[0]);
    let ranks;
    (ranks, *packed) = packed[1..].split_at(side * side);
    let mut board = Board::empty(side).expect("it was read with this side");
    board.cells_mut().iter_mut().zip(ranks).for_each(|(cell, &rank)| *cell = Tile::from_rank(rank));
    board
}
