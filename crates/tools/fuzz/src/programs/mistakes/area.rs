//! The stages of a solution.

use std::fmt;

/// The part of a solution in which a bug lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// One move: sliding and merging.
    Slide,
    /// Giving each branch the board that it should start from.
    Restore,
    /// Finding the largest tile, and keeping the best.
    Score,
    Depth,
    Pruning,
}

impl Area {
    /// `slide`, `restore`, `score`, `depth` or `pruning`.
    pub const fn name(self) -> &'static str {
        match self {
            Area::Slide => "slide",
            Area::Restore => "restore",
            Area::Score => "score",
            Area::Depth => "depth",
            Area::Pruning => "pruning",
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
