//! The part of `maxtile-boards` that is promised. That crate is internal, so none of its types show.

use maxtile_boards::{answer, family, suite, tight};
use maxtile_core::Board;

/// A kind of board. All but [`Family::Huge`] make only boards that the judges could give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Family {
    /// Full, with tiles from 2 to 1024 equally likely.
    Dense,
    /// Full, with tiles from 2 to 16.
    FewValues,
    /// A quarter full, with tiles from 2 to 1024.
    Sparse,
    /// Full, with each tile half as likely as the one below it.
    Skewed,
    /// Full, with no equal neighbours, so that no move changes it.
    Stuck,
    /// Full of one tile.
    Uniform,
    /// Mostly tiles near 2^30, among gaps and tiles down to 1.
    Huge,
}

impl Family {
    /// Every family.
    pub const ALL: &[Family] = &[
        Self::Dense,
        Self::FewValues,
        Self::Sparse,
        Self::Skewed,
        Self::Stuck,
        Self::Uniform,
        Self::Huge,
    ];

    const fn inner(self) -> family::Family {
        family::Family::ALL[self as usize]
    }

    /// What `--family` calls it.
    pub const fn name(self) -> &'static str {
        self.inner().name()
    }

    /// The board number `index` of `seed`. It is the same in every version.
    ///
    /// # Panics
    /// If `side` is outside 1 to 20.
    pub fn board(self, seed: u64, index: u64, side: usize) -> Board {
        self.inner().board(seed, index, side)
    }

    /// As [`Family::board`], with a random side and a random family of the judges' kind for `None`.
    pub fn mixed(seed: u64, index: u64, family: Option<Family>, side: Option<usize>) -> Board {
        family::Family::mixed(seed, index, family.map(Family::inner), side)
    }
}

/// The tight board number `index` of `seed`: one that needs all of `moves` moves, and has few best
/// sequences. It is the same in every version.
///
/// A side of 1 or 2 has no room to be tight for many moves, and gets the nearest thing. More
/// than twelve moves count as twelve.
///
/// # Panics
/// If `side` is outside 1 to 20.
pub fn tight_board(seed: u64, index: u64, side: usize, moves: u8) -> Board {
    tight::tight_board(seed, index, side, moves)
}

/// The boards that `maxtile judge` gives every program that plays `moves` moves.
pub fn suite(moves: u8) -> Vec<Board> {
    suite::suite(moves)
}

/// The longest side that a program gets at this many moves.
pub fn longest_side(moves: u8) -> usize {
    answer::longest_side(moves)
}
