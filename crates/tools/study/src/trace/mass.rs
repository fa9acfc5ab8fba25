//! The mass bound, in the numbers of one board.

use std::fmt;

use maxtile_core::Tile;
use maxtile_render::units;

/// The tiles that can still grow into the one that is needed.
pub struct Mass {
    left: usize,
    /// The smallest value that counts.
    pub smallest: u64,
    pub sum: u64,
}

impl Mass {
    /// For making `needed` in `left` moves.
    pub fn of(cells: &[Tile], needed: u64, left: usize) -> Mass {
        let smallest = needed.checked_shr(left as u32).unwrap_or(0);
        let sum = cells.iter().map(|tile| tile.value()).filter(|&value| value >= smallest).sum();
        Mass { left, smallest, sum }
    }
}

impl fmt::Display for Mass {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "With {} left, ", units::moves(self.left))?;
        match self.smallest {
            ..=1 => write!(formatter, "all tiles sum to {}", self.sum),
            smallest => write!(formatter, "tiles from {smallest} up sum to {}", self.sum),
        }
    }
}
