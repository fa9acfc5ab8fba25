//! Seeded boards. A seed gives the same ones in every release.
//!
//! [`generate()`] gives a board of any family, and [`suite()`] the judge's fixed boards.

pub mod corpus;
mod deep;
mod family;
mod pair;
mod random;
mod stream;
mod suite;
mod tight;

use maxtile_core::Board;

pub use self::deep::{candidate, needing};
pub use self::family::{Family, JUDGE_EXPONENTS, a_judge_could_give, power, with_a_tile};
pub use self::pair::{any_pair, pair_board};
pub use self::random::Random;
pub use self::stream::Stream;
pub use self::suite::{labelled_suite, suite};
pub use self::tight::{close_values, few_small_tiles, sequences_to, spread, tight, tight_board};

use crate::answer;

/// The family whose boards are searched for, and not drawn cell by cell.
pub const TIGHT: &str = "tight";

/// Without a side, tight boards take these in turn: longer sides are seldom as tight.
const TIGHT_SIDES: [usize; 6] = [4, 3, 5, 6, 7, 8];

pub fn families() -> Vec<&'static str> {
    Family::ALL.iter().map(|family| family.name()).chain([TIGHT]).collect()
}

/// What the boards of the family with this name are like.
pub fn about(family: &str) -> &'static str {
    let drawn = Family::ALL.iter().find(|known| known.name() == family);
    drawn
        .map_or("chosen to need all their moves, and to have few best lines", |known| known.about())
}

/// The board number `index` of `seed`, as `maxtile gen` makes it. Without a family or a side, those
/// vary too. Only a tight board depends on `moves`. `None` if no family has that name.
///
/// # Panics
/// If `side` is outside 1 to 20.
pub fn generate(
    family: Option<&str>,
    side: Option<usize>,
    moves: u8,
    seed: u64,
    index: u64,
) -> Option<Board> {
    Some(match family {
        None => Family::mixed(seed, index, None, side),
        Some(TIGHT) => {
            let in_turn = TIGHT_SIDES[(index % TIGHT_SIDES.len() as u64) as usize];
            let side = side.unwrap_or(in_turn.min(answer::longest_side(moves)));
            tight::tight_board(seed, index, side, moves)
        }
        Some(name) => {
            let family = Family::ALL.iter().find(|family| family.name() == name)?;
            Family::mixed(seed, index, Some(*family), side)
        }
    })
}
