//! Kinds of random board.

use maxtile_core::{Board, MAX_SIDE, Tile};

use super::random::Random;

/// The exponents of the judges' tiles, 2 to 1024.
pub const JUDGE_EXPONENTS: std::ops::RangeInclusive<usize> = 1..=10;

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

    /// What `--family` calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dense => "dense",
            Self::FewValues => "few-values",
            Self::Sparse => "sparse",
            Self::Skewed => "skewed",
            Self::Stuck => "stuck",
            Self::Uniform => "uniform",
            Self::Huge => "huge",
        }
    }

    /// What its boards are like.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Dense => "full, with the tiles 2 to 1024 equally likely",
            Self::FewValues => "full, with only the tiles 2 to 16",
            Self::Sparse => "a quarter full, with tiles from 2 to 1024",
            Self::Skewed => "full, with each tile half as likely as the next smaller one",
            Self::Stuck => "full, with no equal neighbours, so that no move changes them",
            Self::Uniform => "full of one tile",
            Self::Huge => "mostly tiles near 2^30, far above a judge's 1024",
        }
    }

    /// The board number `index` of `seed`. It is the same in every release.
    ///
    /// # Panics
    /// If `side` is outside 1 to 20.
    pub fn board(self, seed: u64, index: u64, side: usize) -> Board {
        Family::mixed(seed, index, Some(self), Some(side))
    }

    /// As [`Family::board`], with a random side and a random family of the judges' kind for `None`.
    pub fn mixed(seed: u64, index: u64, family: Option<Family>, side: Option<usize>) -> Board {
        let random = &mut Random::new(seed, index);
        let (any_family, any_side) =
            (Family::pick_for_a_judge(random), random.between(1, MAX_SIDE));
        family.unwrap_or(any_family).generate(random, side.unwrap_or(any_side))
    }

    pub(crate) fn pick_for_a_judge(random: &mut Random) -> Family {
        random.pick(&[
            Self::Dense,
            Self::Dense,
            Self::FewValues,
            Self::FewValues,
            Self::Sparse,
            Self::Sparse,
            Self::Skewed,
            Self::Skewed,
            Self::Stuck,
            Self::Uniform,
        ])
    }

    #[doc(hidden)]
    pub fn generate(self, random: &mut Random, side: usize) -> Board {
        let any = |random: &mut Random| -> Tile {
            power(random.between(*JUDGE_EXPONENTS.start(), *JUDGE_EXPONENTS.end()))
        };
        let first = any(random);
        let board = Board::from_fn(side, |row, column| match self {
            Self::Dense => any(random),
            Self::FewValues => power(random.between(1, 4)),
            Self::Sparse if random.percent(25) => any(random),
            Self::Skewed => power((1..10).find(|_| random.percent(50)).unwrap_or(10)),
            // Odd exponents on the white squares, and even ones on the black.
            Self::Stuck => power(2 * random.between(1, 5) - (row + column) % 2),
            Self::Uniform => first,
            Self::Huge if random.percent(60) => power(random.between(28, 30)),
            Self::Huge if random.percent(50) => power(random.between(0, 30)),
            Self::Sparse | Self::Huge => Tile::EMPTY,
        });
        with_a_tile(board, first)
    }
}

/// The tile 2^`exponent`.
pub fn power(exponent: usize) -> Tile {
    Tile::from_rank(exponent as u8 + 1)
}

/// The judges promise at least one tile.
pub fn with_a_tile(mut board: Board, tile: Tile) -> Board {
    if board.largest().is_empty() {
        board[(0, 0)] = tile;
    }
    board
}

/// Whether the board has a tile, and only tiles from 2 to 1024.
pub fn a_judge_could_give(board: &Board) -> bool {
    let allowed = power(*JUDGE_EXPONENTS.start())..=power(*JUDGE_EXPONENTS.end());
    !board.largest().is_empty() && board.tiles().all(|tile| allowed.contains(&tile))
}
