//! How many tiles of each value a board has. The bounds need no more than this, and only a merge changes it.

use maxtile_core::{Board, Tile};

/// One more than the rank of any tile.
const RANKS: usize = 64;

#[derive(Clone)]
pub(crate) struct Census {
    /// Indexed by rank.
    counts: [u16; RANKS],
    largest: Tile,
}

impl Census {
    pub(crate) fn of(board: &Board) -> Census {
        let mut counts = [0; RANKS];
        for tile in board.tiles() {
            counts[usize::from(tile.rank())] += 1;
        }
        Census { counts, largest: board.largest() }
    }

    /// Two of `tile` have become one.
    pub(crate) fn merge(&mut self, tile: Tile) {
        self.counts[usize::from(tile.rank())] -= 2;
        self.counts[usize::from(tile.rank()) + 1] += 1;
        self.largest = self.largest.max(tile.doubled());
    }

    pub(crate) fn largest(&self) -> Tile {
        self.largest
    }

    pub(crate) fn count(&self, tile: Tile) -> u16 {
        self.counts[usize::from(tile.rank())]
    }

    /// The sum of the tiles of this rank and above.
    pub(crate) fn mass_from(&self, rank: u8) -> u64 {
        let mass = |rank: u8| -> u64 {
            u64::from(self.counts[usize::from(rank)]) * Tile::from_rank(rank).value()
        };
        (rank..=self.largest.rank()).map(mass).sum()
    }
}
