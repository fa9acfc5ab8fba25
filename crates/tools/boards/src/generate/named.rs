//! Every family by its name: the random ones, and those that are searched for or stored.

use std::fmt;

use maxtile_core::Board;

use super::corpus;
use super::family::Family;
use super::pair::slow_pair;
use super::random::Random;
use super::stream::extreme;
use super::tight::{tight, with_a_leader};
use super::transform::spread;
use crate::answer::longest_side;

pub const TIGHT: &str = "tight";

/// Without a side, boards that are searched for take these in turn: longer sides are seldom as tight.
const SIDES: [usize; 6] = [4, 3, 5, 6, 7, 8];

enum Source {
    /// From a side and a number of moves.
    Searched(fn(&mut Random, usize, u8) -> Option<Board>),
    /// From a number of moves.
    Stored(fn(u8) -> Vec<Board>),
}

/// The families beyond [`Family`]. `docs/boards.md` describes them.
const OTHERS: [(&str, Source); 11] = [
    (TIGHT, Source::Searched(|random, side, moves| Some(tight(random, side, moves)))),
    (
        "at-the-walls",
        Source::Searched(|random, side, moves| {
            let pattern = tight(random, side.min(4), moves);
            Some(spread(random, &pattern, side))
        }),
    ),
    (
        "lone-leader",
        Source::Searched(|random, side, moves| Some(with_a_leader(random, side, moves))),
    ),
    (
        "slow-pair",
        Source::Searched(|random, side, moves| {
            let mut pairs = (0..10).filter_map(|_| slow_pair(random, moves.min(10)));
            let pair = pairs.find(|pair| pair.side() <= side)?;
            Some(spread(random, &pair, side))
        }),
    ),
    (
        "extreme",
        Source::Searched(|random, side, _| {
            let turn = random.between(2, 5);
            Some(extreme(random, turn, side, side))
        }),
    ),
    ("corpus", Source::Stored(corpus::boards)),
    ("sharp", Source::Stored(corpus::sharp_boards)),
    ("detour", Source::Stored(corpus::detour_boards)),
    ("comeback", Source::Stored(corpus::comeback_boards)),
    ("full-size", Source::Stored(|_| corpus::full_size_boards())),
    ("slow", Source::Stored(|_| corpus::slow_boards())),
];

/// Why [`generate`] has nothing to give.
#[derive(Debug)]
pub struct NoBoard(String);

impl fmt::Display for NoBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for NoBoard {}

pub fn families() -> Vec<&'static str> {
    Family::ALL.iter().map(|family| family.name()).chain(OTHERS.map(|(name, _)| name)).collect()
}

/// The board number `index` of `seed`, as `maxtile gen` makes it. Without a family or a side, those
/// vary too. A stored family gives its boards in turn, whatever the seed.
///
/// # Errors
/// If no family has that name, or if it has no board for this side and these moves.
///
/// # Panics
/// If `side` is outside 1 to 20.
pub fn generate(
    family: Option<&str>,
    side: Option<usize>,
    moves: u8,
    seed: u64,
    index: u64,
) -> Result<Board, NoBoard> {
    let drawn = Family::ALL.iter().copied().find(|drawn| Some(drawn.name()) == family);
    let Some(name) = family.filter(|_| drawn.is_none()) else {
        return Ok(Family::mixed(seed, index, drawn, side));
    };
    let Some((_, source)) = OTHERS.iter().find(|(other, _)| *other == name) else {
        return Err(NoBoard(format!("there is no family named {name}")));
    };
    let in_turn = |count: usize| -> usize { (index % count.max(1) as u64) as usize };
    let board = match source {
        Source::Searched(search) => {
            let sides = SIDES
                .iter()
                .cycle()
                .skip(in_turn(SIDES.len()))
                .map(|&side| side.min(longest_side(moves)));
            let sides = side.map_or_else(|| sides.take(SIDES.len()).collect(), |side| vec![side]);
            sides.into_iter().find_map(|side| search(&mut Random::new(seed, index), side, moves))
        }
        Source::Stored(stored) => {
            let mut boards = stored(moves);
            boards.retain(|board| side.is_none_or(|side| side == board.side()));
            boards.get(in_turn(boards.len())).cloned()
        }
    };
    board.ok_or_else(|| {
        let side = side.map(|side| format!(" of side {side}")).unwrap_or_default();
        NoBoard(format!("the family {name} has no board{side} for {moves} moves"))
    })
}
