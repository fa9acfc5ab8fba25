//! The one slide, and the turn that makes it serve for four.

use maxtile_core::{Board, Direction, Tile};

/// Which wall of the starting board is on the left after 0, 1, 2 and 3 clockwise turns.
pub(crate) const LEFT_WALL: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

pub(crate) fn turn_clockwise(board: &Board) -> Board {
    let last = board.side() - 1;
    Board::from_fn(board.side(), |row, column| board[(last - column, row)])
}

pub(crate) fn slide_left(board: &Board) -> Board {
    let mut slid = board.clone();
    for (before, after) in board.rows().zip(slid.rows_mut()) {
        let mut tiles = before.iter().copied().filter(|tile| !tile.is_empty()).peekable();
        for cell in after {
            // A merge uses up both tiles, so the new one cannot merge again.
            *cell = match tiles.next() {
                Some(tile) if tiles.next_if_eq(&tile).is_some() => tile.doubled(),
                Some(tile) => tile,
                None => Tile::EMPTY,
            };
        }
    }
    slid
}
