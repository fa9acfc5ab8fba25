//! Makes boards. It is internal: every item is hidden, and may change in any release. The boards of
//! a seed may not. `maxtile-fuzz` has the part that is promised.
//!
//! [`deal`] gives a board of any family, and [`suite::tests`] the judge's test set with its answers.
#![doc(hidden)]

pub mod answer;
pub mod corpus;
pub mod deep;
pub mod family;
pub mod pair;
pub mod random;
pub mod shrink;
pub mod stream;
pub mod suite;
pub mod tight;

use maxtile_core::Board;

use crate::family::Family;

/// The family whose boards are searched for, and not drawn cell by cell.
pub const TIGHT: &str = "tight";

/// Without a side, tight boards take these in turn: longer sides are seldom as tight.
const TIGHT_SIDES: [usize; 6] = [4, 3, 5, 6, 7, 8];

/// The name of every family.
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
pub fn deal(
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
