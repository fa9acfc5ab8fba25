//! One move: gather each line's tiles, then write them back from the wall, merging pairs.

use maxtile_core::{Board, Direction, MAX_SIDE, Tile};

/// A line's tiles from the wall on, with no gaps, and then at least one empty cell.
pub(crate) type Gathered = [Tile; MAX_SIDE + 1];

/// The board after the move. `on_merge` hears of each pair that merges.
pub(crate) fn slide(board: &Board, direction: Direction, mut on_merge: impl FnMut(Tile)) -> Board {
    let side = board.side();
    let mut slid = board.clone();
    let (from, to) = (board.cells(), slid.cells_mut());
    to.fill(Tile::EMPTY);
    for line in 0..side {
        let cell = walk(side, direction, line);
        let mut tiles = [Tile::EMPTY; MAX_SIDE + 1];
        let count = gather((0..side).map(|distance| from[cell(distance)]), &mut tiles);

        let (mut read, mut written) = (0, 0);
        while read < count {
            let mut tile = tiles[read];
            if tile == tiles[read + 1] {
                on_merge(tile);
                tile = tile.doubled();
                read += 1;
            }
            to[cell(written)] = tile;
            (read, written) = (read + 1, written + 1);
        }
    }
    slid
}

/// Gives the offset of the cell of `line` at each distance from the wall.
#[inline]
pub(crate) fn walk(side: usize, direction: Direction, line: usize) -> impl Fn(usize) -> usize {
    let (wall, step): (usize, isize) = match direction {
        Direction::Left => (line * side, 1),
        Direction::Right => (line * side + side - 1, -1),
        Direction::Up => (line, side as isize),
        Direction::Down => (line + side * (side - 1), -(side as isize)),
    };
    move |distance| wall.wrapping_add_signed(step * distance as isize)
}

/// Fills `tiles`, and says how many there are. Every cell is copied, and a gap is overwritten by
/// the next. A branch here would be guessed wrong half of the time.
#[inline]
pub(crate) fn gather(cells: impl Iterator<Item = Tile>, tiles: &mut Gathered) -> usize {
    let mut count = 0;
    for cell in cells {
        tiles[count] = cell;
        count += usize::from(!cell.is_empty());
    }
    count
}
