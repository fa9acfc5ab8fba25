use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use crate::{BoardError, Depth, MAX_SIDE, Tile};

/// A square of tiles, indexed by `(row, column)`. It prints in the judge's format.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    side: u8,
    /// Row by row with no padding; the unused tail stays empty.
    cells: [Tile; MAX_SIDE * MAX_SIDE],
}

impl Board {
    /// A board with no tiles.
    ///
    /// # Errors
    /// If `side` is outside 1 to [`MAX_SIDE`].
    pub fn empty(side: usize) -> Result<Board, BoardError> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(BoardError::Side(side as u64));
        }
        Ok(Board { side: side as u8, cells: [Tile::EMPTY; MAX_SIDE * MAX_SIDE] })
    }

    /// The board with these values.
    ///
    /// # Errors
    /// If the rows are not a square of a side that fits, or [`Tile::new`] refuses a value.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Board, BoardError> {
        let side = rows.len();
        let mut board = Board::empty(side)?;
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != side {
                return Err(BoardError::RowLength { row: row + 1, cells: values.len(), side });
            }
            for (column, &value) in values.iter().enumerate() {
                board[(row, column)] = Tile::new(value)?;
            }
        }
        Ok(board)
    }

    /// The board that has `tile_at(row, column)` in each cell, asked row by row.
    ///
    /// # Panics
    /// If `side` is outside 1 to [`MAX_SIDE`].
    #[inline]
    pub fn from_fn(side: usize, mut tile_at: impl FnMut(usize, usize) -> Tile) -> Board {
        let mut board = Board::empty(side).expect("a side that fits");
        for (row, cells) in board.rows_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = tile_at(row, column);
            }
        }
        board
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn side(&self) -> usize {
        usize::from(self.side)
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(&self) -> &[Tile] {
        &self.cells[..self.side() * self.side()]
    }

    /// Every cell, row by row, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Tile] {
        let count = self.side() * self.side();
        &mut self.cells[..count]
    }

    /// The rows, top first.
    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.cells().chunks_exact(self.side())
    }

    /// The rows, top first, to change.
    #[inline]
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Tile]> {
        let side = self.side();
        self.cells_mut().chunks_exact_mut(side)
    }

    /// The cells that are not empty.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells().iter().copied().filter(|tile| !tile.is_empty())
    }

    /// The values, row by row: the inverse of [`Board::from_rows`].
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        self.rows().map(|row| row.iter().map(|tile| tile.value()).collect()).collect()
    }

    /// The largest tile, or [`Tile::EMPTY`] if there is none.
    #[inline]
    pub fn largest(&self) -> Tile {
        Tile::from_rank(self.cells().iter().map(|tile| tile.rank()).fold(0, u8::max))
    }

    /// The smallest tile, if there is any.
    pub fn smallest(&self) -> Option<Tile> {
        // An empty cell wraps around to the top, so that the loop needs no branch.
        let below =
            self.cells().iter().map(|tile| tile.rank().wrapping_sub(1)).fold(u8::MAX, u8::min);
        below.checked_add(1).map(Tile::from_rank)
    }

    /// The sum of the tiles, which no move changes.
    pub fn sum(&self) -> u64 {
        self.cells().iter().map(|tile| tile.value()).sum()
    }

    /// A tile that no play within `depth` can exceed, wherever the tiles lie.
    ///
    /// A tile is the sum of the tiles that went into it, and each of those doubled at most once a
    /// move. So a tile T made in K moves needs the tiles of at least T / 2^K to sum to T or more.
    pub fn ceiling(&self, depth: Depth) -> Tile {
        let Depth::Moves(moves) = depth else { return Tile::within(self.sum()) };
        let mut counts = [0u16; 64];
        self.cells().iter().for_each(|tile| counts[usize::from(tile.rank())] += 1);
        let mass = |rank: u8| -> u64 {
            u64::from(counts[usize::from(rank)]) * Tile::from_rank(rank).value()
        };
        let mut ceiling = self.largest();
        while !ceiling.is_empty() {
            let next = ceiling.doubled();
            let smallest_part = next.rank().saturating_sub(moves);
            if (smallest_part..=ceiling.rank()).map(mass).sum::<u64>() < next.value() {
                break;
            }
            ceiling = next;
        }
        ceiling
    }

    /// The board under each of its eight turns and reflections, itself first.
    pub fn symmetries(&self) -> [Board; 8] {
        let last = self.side() - 1;
        std::array::from_fn(|image| {
            Board::from_fn(self.side(), |row, column| {
                let column = if image & 1 == 0 { column } else { last - column };
                let row = if image & 2 == 0 { row } else { last - row };
                if image & 4 == 0 { self[(row, column)] } else { self[(column, row)] }
            })
        })
    }

    #[inline]
    fn offset(&self, (row, column): (usize, usize)) -> usize {
        assert!(row < self.side() && column < self.side(), "the cell is outside the board");
        row * self.side() + column
    }
}

impl Index<(usize, usize)> for Board {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: (usize, usize)) -> &Tile {
        &self.cells[self.offset(cell)]
    }
}

impl IndexMut<(usize, usize)> for Board {
    #[inline]
    fn index_mut(&mut self, cell: (usize, usize)) -> &mut Tile {
        &mut self.cells[self.offset(cell)]
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // One write of many bytes is far faster than a write for each tile.
        self.cells.map(Tile::rank)[..self.cells().len()].hash(hasher);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.side)?;
        for row in self.rows() {
            write!(formatter, "{}", row[0])?;
            row[1..].iter().try_for_each(|tile| write!(formatter, " {tile}"))?;
            writeln!(formatter)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.to_rows())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn refuses_what_is_not_a_square_of_tiles() {
        assert_eq!(Board::empty(0), Err(BoardError::Side(0)));
        assert_eq!(Board::empty(21), Err(BoardError::Side(21)));
        let ragged = Board::from_rows(&[vec![2, 2], vec![2]]).unwrap_err();
        assert_eq!(ragged.to_string(), "row 2 has 1 cell; the side is 2");
    }

    #[test]
    fn prints_in_the_judges_format() {
        let board = Board::from_rows(&[[2, 0], [16, 1]]).unwrap();
        assert_eq!(board.to_string(), "2\n2 0\n16 1\n");
    }

    #[test]
    fn the_ceiling_counts_only_tiles_that_can_grow_in_time() {
        let board = Board::from_rows(&[[8, 4], [2, 2]]).unwrap();
        let ceilings = [0, 2, 3, 255].map(|moves| board.ceiling(Depth::Moves(moves)).value());
        assert_eq!(ceilings, [8, 8, 16, 16]);
        assert_eq!(Board::empty(3).unwrap().ceiling(Depth::Moves(5)), Tile::EMPTY);
    }

    #[test]
    fn an_irregular_board_has_eight_different_images() {
        let board = Board::from_rows(&[[2, 4], [8, 16]]).unwrap();
        assert_eq!(HashSet::from(board.symmetries()).len(), 8);
    }
}
