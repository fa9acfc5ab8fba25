//! Random boards for one solver, each of a side, a depth and a range of tiles that it accepts.

use std::ops::RangeInclusive;

use maxtile_boards::answer::{longest_side, moves_needed};
use maxtile_boards::generate::{
    Family, Random, TIGHT, any_pair, close_values, few_small_tiles, placed, tight,
};
use maxtile_core::{Board, Tile};

use super::domain::{Case, Domain, Side};
use super::oracle::moves_of;

/// A small board is the one of this many that needs most moves.
const PATTERNS: usize = 4;

/// No small board is searched deeper for the moves that it needs.
const MOST_NEEDED: u8 = 12;

/// The name of a family, and one of its boards with up to `most` moves, or the fewest that are accepted.
pub(super) fn of_a_family(
    domain: &Domain<'_>,
    random: &mut Random,
    most: u8,
) -> Option<(&'static str, Case)> {
    let (family, any_depth) = (random.pick(Family::ALL), random.between(0, most.into()) as u8);
    let (moves, is_tight) = (random.pick(&[most, any_depth]), random.percent(25));
    let side = domain.pick_side(random)?;
    let depth = side.depth_from(moves).or(side.depths.last().copied())?;
    let (name, board) = match is_tight && side.length <= longest_side(moves) {
        true => (TIGHT, tight(random, side.length, moves)),
        false => (family.name(), family.generate(random, side.length)),
    };
    Some((name, domain.refitted(&board, depth)?))
}

/// A board to slide. Its few values make many runs, gaps and merges.
pub(super) fn for_slides(domain: &Domain<'_>, random: &mut Random) -> Option<Board> {
    let side = domain.pick_side(random)?;
    let board = of_few_values(random, side.length, side.top);
    domain.rescaled(random, &board, side.depth_from(1)?)
}

/// A small board, somewhere on one of any side, for a number of moves in `band`. It mostly gets just
/// the moves that it needs, where few lines make the answer, and sometimes one fewer or some to spare.
pub(super) fn small(
    domain: &Domain<'_>,
    random: &mut Random,
    band: &RangeInclusive<u8>,
) -> Option<Case> {
    let side = domain.pick_side(random)?;
    let aim = side.depth_from(random.between((*band.start()).into(), (*band.end()).into()) as u8)?;
    let most = aim.moves().unwrap_or(u8::MAX).min(MOST_NEEDED);
    let is_whole = side.length <= 4 || (most <= 5 && random.percent(15));
    let length = if is_whole && random.percent(80) {
        side.length
    } else {
        random.between(2, 5).min(side.length)
    };
    let patterns = std::iter::repeat_with(|| pattern(random, length, side));
    let patterns = patterns.take(PATTERNS).map(|board| (moves_needed(&board, most), board));
    let (needed, pattern) = patterns.max_by_key(|(needed, _)| *needed)?;
    let depth = match random.between(0, 9) {
        0 => side.depth_from(needed.saturating_sub(1))?,
        1 | 2 => aim,
        _ => side.depth_from(needed)?,
    };
    let board = placed(random, &pattern, side.length);
    Some((domain.rescaled(random, &board, depth)?, depth))
}

/// A board with so few positions that it may be searched to the end, with one of the greatest depths.
pub(super) fn tiny(domain: &Domain<'_>, random: &mut Random) -> Option<Case> {
    let side = domain.pick_side(random)?;
    let mut depths = side.edge_depths();
    depths.retain(|&depth| moves_of(depth) > 5);
    let (&greatest, any) = (depths.last()?, random.pick(&depths));
    let depth = random.pick(&[greatest, any]);
    let length = random.pick(&[2, 3, 3, 3, 4]).min(side.length);
    let pattern = if random.percent(50) {
        scattered_chain(random, length.max(4).min(side.length))
    } else {
        pattern(random, length, side)
    };
    let board = placed(random, &pattern, side.length);
    Some((domain.rescaled(random, &board, depth)?, depth))
}

/// `1 1 2 4 8` and so on, in any cells. Only one merge is possible at a time, so its lines are long.
fn scattered_chain(random: &mut Random, side: usize) -> Board {
    let mut cells = vec![Tile::EMPTY; side * side];
    for rank in 0..random.between(cells.len() / 2, cells.len() * 3 / 4) {
        cells[rank] = Tile::from_rank(rank.max(1) as u8);
    }
    Board::from_fn(side, |_, _| cells.swap_remove(random.between(0, cells.len() - 1)))
}

/// A board with a side of about `length`, which fits on `side`.
fn pattern(random: &mut Random, length: usize, side: &Side) -> Board {
    match random.between(0, 9) {
        0 | 1 => Some(any_pair(random))
            .filter(|pair| pair.side() <= side.length)
            .unwrap_or_else(|| close_values(random, length)),
        2 => few_small_tiles(random, length),
        3..=5 => of_few_values(random, length, side.top),
        _ => close_values(random, length),
    }
}

/// Two to five values up to the rank `top`, some next to each other and some far apart. A cell or a
/// key that is too narrow takes two of them for one.
fn of_few_values(random: &mut Random, side: usize, top: u8) -> Board {
    let mut ranks: Vec<usize> = Vec::new();
    for _ in 0..random.between(2, 5) {
        let (any, next) = (random.between(1, top.into()), ranks.last().map_or(1, |last| last + 1));
        ranks.push(random.pick(&[any, next]).min(top.into()));
    }
    let density = random.pick(&[30, 60, 85, 100]);
    Board::from_fn(side, |_, _| match random.percent(density) {
        true => Tile::from_rank(random.pick(&ranks) as u8),
        false => Tile::EMPTY,
    })
}
