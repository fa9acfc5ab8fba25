//! Why some numbers are not a board.

use crate::MAX_SIDE;

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The side is 0, or more than [`MAX_SIDE`].
    #[error("side {0} is outside 1 to {MAX_SIDE}")]
    Side(u64),
    /// A row is longer or shorter than the side.
    #[error("row {row} has {cells} {}; the side is {side}", if *cells == 1 { "cell" } else { "cells" })]
    RowLength {
        /// Which row, counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many it should have.
        side: usize,
    },
    /// A cell is neither 0 nor a power of two.
    #[error("tile {0} is not a power of two; expected 0, 1, 2, 4, 8, ...")]
    NotPowerOfTwo(u64),
    /// A cell is above [`Tile::MAX_INPUT`].
    #[error("tile {0} is too large; the limit is 2^30 = 1073741824")]
    TileTooLarge(u64),
}
