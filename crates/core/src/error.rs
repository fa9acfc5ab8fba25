//! Why some numbers are not a board.

use std::fmt;

use crate::MAX_SIDE;

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The side is 0, or more than [`MAX_SIDE`].
    Side(u64),
    /// A row is longer or shorter than the side.
    RowLength {
        /// Which row, counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many it should have.
        side: usize,
    },
    /// A cell is neither 0 nor a power of two.
    NotPowerOfTwo(u64),
    /// A cell is above [`Tile::MAX_INPUT`](crate::Tile::MAX_INPUT).
    TileTooLarge(u64),
}

impl fmt::Display for BoardError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::Side(side) => write!(formatter, "side {side} is outside 1 to {MAX_SIDE}"),
            BoardError::RowLength { row, cells, side } => {
                let noun = if *cells == 1 { "cell" } else { "cells" };
                write!(formatter, "row {row} has {cells} {noun}; the side is {side}")
            }
            BoardError::NotPowerOfTwo(tile) => {
                write!(formatter, "tile {tile} is not a power of two; expected 0, 1, 2, 4, 8, ...")
            }
            BoardError::TileTooLarge(tile) => {
                write!(formatter, "tile {tile} is too large; the limit is 2^30 = 1073741824")
            }
        }
    }
}

impl std::error::Error for BoardError {}
