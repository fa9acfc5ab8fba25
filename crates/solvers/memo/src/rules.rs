//! The pruning rules, each with the reason why it cannot change the answer. Chapter 4 of the guide
//! has an example of each.
//!
//! They are also sound together. Suppose that a better tile can be made. Of the boards visited that
//! can make it in time, take one that needs the fewest moves: say three. The bounds drop neither that
//! board nor its best child, since both have hope. Every other rule skips that child only if it, or
//! a board just as good, is visited elsewhere with at least as many moves left. Either way a board
//! that needs two moves is visited, so three was not the fewest.

use maxtile_core::{Board, Cut, Direction, Tile};

use crate::census::Census;
use crate::node::Node;
use crate::technique::{Memo, Technique};

/// The bound, if any, which shows that `node` leads to nothing above `best`.
pub(crate) fn hopeless(memo: Memo, node: &Node, best: Tile) -> Option<Cut> {
    if memo.uses(Technique::DoublingBound) && cannot_double_past(&node.census, node.left, best) {
        Some(Cut::Doubling)
    } else if memo.uses(Technique::MassBound) && lacks_mass(&node.census, node.left, best) {
        Some(Cut::Mass)
    } else {
        None
    }
}

/// The rule, if any, which shows that `direction` need not be played from `node`.
/// `sibling` is the board of the move that was played from there just before.
pub(crate) fn needless(
    memo: Memo,
    node: &Node,
    direction: Direction,
    sibling: Option<&Node>,
    best: Tile,
) -> Option<Cut> {
    if memo.uses(Technique::LastMove) && mirrors_a_last_move(node, direction) {
        Some(Cut::LastMove)
    } else if memo.uses(Technique::AxisRule) && repeats_an_idle_axis(node, direction) {
        Some(Cut::Axis)
    } else if memo.uses(Technique::OppositeMove)
        && sibling.is_some_and(|sibling| mirrors_a_hopeless_move(memo, sibling, direction, best))
    {
        Some(Cut::Opposite)
    } else {
        None
    }
}

/// A move that changes nothing leads to the same board with fewer moves left.
pub(crate) fn is_still(memo: Memo, before: &Board, after: &Board) -> bool {
    memo.uses(Technique::SkipStill) && before == after
}

/// A tile merges at most once in a move, so a move at most doubles the largest tile.
fn cannot_double_past(census: &Census, left: u32, best: Tile) -> bool {
    left <= u32::from(best.rank() - census.largest().rank())
}

/// A tile is the sum of the tiles that went into it, and each of those doubled at most once a move.
/// So only tiles of at least `target / 2^left` can be part of `target`, and they must sum to it.
/// Any larger tile needs `target` on the way.
fn lacks_mass(census: &Census, left: u32, best: Tile) -> bool {
    let target = Tile::from_rank(best.rank() + 1);
    let smallest_part = u32::from(target.rank()).saturating_sub(left);
    census.mass_from(smallest_part as u8) < target.value()
}

/// A run of n equal tiles makes n / 2 merges from either end. Opposite moves differ only in where
/// the tiles end up, and after the last move that no longer matters.
fn mirrors_a_last_move(node: &Node, direction: Direction) -> bool {
    node.left == 1 && matches!(direction, Direction::Right | Direction::Down)
}

/// Opposite moves merge equally many tiles of each value, so their boards have one census, which is
/// all that the bounds look at. Any record on the skipped board is on its `sibling` too.
fn mirrors_a_hopeless_move(memo: Memo, sibling: &Node, direction: Direction, best: Tile) -> bool {
    sibling.came_along(direction)
        && hopeless(memo, sibling, best.max(sibling.census.largest())).is_some()
}

/// A move that merges nothing leaves every line with the same tiles in the same order. Another
/// move on that axis then gives what the parent's own move gives, one move later.
fn repeats_an_idle_axis(node: &Node, direction: Direction) -> bool {
    node.merged == 0 && node.came_along(direction)
}
