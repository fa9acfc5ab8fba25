use std::fmt;

use crate::BoardError;

/// One cell: empty, or a power of two. Tiles order by value.
///
/// A tile is stored as its *rank*: 0 for an empty cell, and the exponent plus one otherwise.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The empty cell.
    pub const EMPTY: Tile = Tile(0);

    /// The largest value that [`Tile::new`] accepts. Merges can go beyond it.
    pub const MAX_INPUT: u64 = 1 << 30;

    /// A full board of the largest input merges into rank 39, so no game comes near this.
    const MAX_RANK: u8 = 54;

    /// The tile that shows `value`, which is 0 or a power of two up to [`Tile::MAX_INPUT`].
    ///
    /// # Errors
    /// For any other value.
    pub fn new(value: u64) -> Result<Tile, BoardError> {
        if value > Tile::MAX_INPUT {
            Err(BoardError::TileTooLarge(value))
        } else if value != 0 && !value.is_power_of_two() {
            Err(BoardError::NotPowerOfTwo(value))
        } else {
            Ok(Tile::within(value))
        }
    }

    /// The largest tile that is at most `value`.
    pub(crate) fn within(value: u64) -> Tile {
        Tile((u64::BITS - value.leading_zeros()) as u8)
    }

    /// The tile of this rank.
    ///
    /// # Panics
    /// Above rank 54, which no game from an accepted board reaches.
    #[inline]
    pub const fn from_rank(rank: u8) -> Tile {
        assert!(rank <= Tile::MAX_RANK, "no game makes a tile this large");
        Tile(rank)
    }

    /// 0 for an empty cell, 1 for the tile 1, 2 for the tile 2, 3 for the tile 4, and so on.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0
    }

    /// The number on the tile, or 0.
    #[inline]
    pub const fn value(self) -> u64 {
        (1 << self.0) >> 1
    }

    /// Whether the cell holds no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What two of this tile merge into. An empty cell stays empty.
    #[inline]
    pub const fn doubled(self) -> Tile {
        if self.is_empty() { self } else { Tile::from_rank(self.0 + 1) }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.value(), formatter)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accepts_zero_and_powers_of_two_up_to_the_limit() {
        for value in [0, 1, 2, 1024, 1 << 30] {
            assert_eq!(Tile::new(value).unwrap().value(), value);
        }
        assert_eq!(Tile::new(6), Err(BoardError::NotPowerOfTwo(6)));
        assert_eq!(Tile::new(1 << 31), Err(BoardError::TileTooLarge(1 << 31)));
    }

    #[test]
    fn doubling_goes_past_the_input_limit_and_leaves_gaps_alone() {
        assert_eq!(Tile::new(1 << 30).unwrap().doubled().value(), 1 << 31);
        assert_eq!(Tile::EMPTY.doubled(), Tile::EMPTY);
    }
}
