//! Changes to a board that keep its best moves.

use maxtile_core::{Board, Tile};

use super::random::Random;

/// The rank of the largest tile that may be given.
pub const TOP_RANK: u8 = Tile::MAX_INPUT.ilog2() as u8 + 1;

/// The board with every tile doubled, or halved, until the largest has the rank `top`. `None` if
/// that would take a tile below 1.
pub fn scaled(board: &Board, top: u8) -> Option<Board> {
    let (largest, mut scaled) = (board.largest().rank(), board.clone());
    for tile in scaled.cells_mut().iter_mut().filter(|tile| !tile.is_empty()) {
        *tile = Tile::from_rank(top.checked_sub(largest - tile.rank()).filter(|&rank| rank > 0)?);
    }
    Some(scaled)
}

/// `pattern` on a larger board, against a wall or spread out. Empty rows and columns change no answer.
pub fn spread(random: &mut Random, pattern: &Board, side: usize) -> Board {
    let places = |random: &mut Random| -> Vec<usize> {
        let mut places: Vec<usize> = (0..side).collect();
        let style = random.between(0, 2);
        while places.len() > pattern.side() {
            let inner = random.between(1, places.len().max(3) - 2);
            places.remove([0, places.len() - 1, inner][style]);
        }
        places
    };
    let (rows, columns) = (places(random), places(random));
    Board::from_fn(side, |row, column| {
        match (rows.binary_search(&row), columns.binary_search(&column)) {
            (Ok(row), Ok(column)) => pattern[(row, column)],
            _ => Tile::EMPTY,
        }
    })
}

/// `pattern` on a larger board: in a corner, along an edge, anywhere inside, or [`spread`] out.
pub fn placed(random: &mut Random, pattern: &Board, side: usize) -> Board {
    if random.percent(25) {
        return spread(random, pattern, side);
    }
    let room = side - pattern.side();
    let [top, left] = [(); 2].map(|()| {
        let anywhere = random.between(0, room);
        random.pick(&[0, room, anywhere])
    });
    Board::from_fn(side, |row, column| {
        let (row, column) = (row.wrapping_sub(top), column.wrapping_sub(left));
        if row.max(column) < pattern.side() { pattern[(row, column)] } else { Tile::EMPTY }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::answer::{answer, moves_needed};

    #[test]
    fn a_pattern_reaches_every_cell_and_keeps_its_answer() {
        let (pattern, mut cells) = ("4 4 2 / 2 8 8 / 8 8 2".parse().unwrap(), HashSet::new());
        for index in 0..2000 {
            let board = placed(&mut Random::new(1, index), &pattern, 12);
            assert_eq!(answer(&board, 4), answer(&pattern, 4));
            cells.extend((0..144).filter(|&cell| !board.cells()[cell].is_empty()));
        }
        assert_eq!(cells.len(), 144);
        assert_eq!(
            moves_needed(&scaled(&pattern, TOP_RANK).unwrap(), 4),
            moves_needed(&pattern, 4)
        );
        assert_eq!(scaled(&"2 8 / 0 0".parse().unwrap(), 2), None);
    }
}
