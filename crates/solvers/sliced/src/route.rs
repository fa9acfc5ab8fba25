//! Moves as a batch sees them, and their way back to the player's directions.
//!
//! A batch writes each child with its tiles packed toward position 0 of its lines. After a move down,
//! the child's lines are thus the old columns, read from the bottom. Boards are so turned and
//! mirrored along the way, which changes no tile that can be made.

use maxtile_core::Direction;
use maxtile_deepening::{Axis, End};

/// What `direction` is on a board that has not been turned yet.
pub(crate) fn first_move(direction: Direction) -> (Axis, End) {
    (if direction.is_horizontal() { Axis::Along } else { Axis::Across }, End::of(direction))
}

/// The `(row, column)` of a cell that a first move toward `direction` gives this line and position.
pub(crate) fn mapped(
    direction: Direction,
    side: usize,
    (line, position): (usize, usize),
) -> (usize, usize) {
    let (axis, end) = first_move(direction);
    let position = if end == End::Low { position } else { side - 1 - position };
    if axis == Axis::Along { (line, position) } else { (position, line) }
}

/// A route takes two bits for each move.
pub(crate) const MOVES_PER_WORD: usize = 32;

/// The bits of a route that are flipped by its move number `index`, in word `index / MOVES_PER_WORD`.
pub(crate) fn step(index: usize, axis: Axis, end: End) -> u64 {
    (2 * axis as u64 + end as u64) << (2 * (index % MOVES_PER_WORD))
}

/// The first `count` moves of a route, on the board as it was given.
pub(crate) fn directions(route: &[u64], count: usize) -> Vec<Direction> {
    use Direction::{Down, Left, Right, Up};

    // The real walls at the low and the high end, for each axis.
    let mut walls = [[Left, Right], [Up, Down]];
    let play = |index: usize| -> Direction {
        let step = route[index / MOVES_PER_WORD] >> (2 * (index % MOVES_PER_WORD));
        walls.swap(0, (step >> 1 & 1) as usize);
        walls[0].swap(0, (step & 1) as usize);
        walls[0][0]
    };
    (0..count).map(play).collect()
}
