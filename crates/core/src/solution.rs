use crate::{Direction, Tile};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) tile: Tile,
    pub(crate) moves: Vec<Direction>,
    pub(crate) upper_bound: Tile,
}

impl Solution {
    /// The claim that `moves` makes `tile`, and that nothing makes more.
    pub fn proven(tile: Tile, moves: Vec<Direction>) -> Solution {
        Solution { tile, moves, upper_bound: tile }
    }

    /// The largest tile found. It is the answer if [`Solution::is_proven`].
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// Moves whose last one makes the tile. Empty if the start has it.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// A tile that the answer does not exceed.
    pub fn upper_bound(&self) -> Tile {
        self.upper_bound
    }

    /// Whether no larger tile can be made. Only a search that stopped early, or an inexact one, says no.
    pub fn is_proven(&self) -> bool {
        self.tile == self.upper_bound
    }
}
