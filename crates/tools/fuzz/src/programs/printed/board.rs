//! A board as a program printed it, which may hold numbers that are no tiles.

use std::fmt;

use maxtile_core::{Board, Direction};
use maxtile_registry::DEFAULT;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PrintedBoard {
    pub(super) side: usize,
    pub(super) cells: Vec<u64>,
}

impl PrintedBoard {
    pub(super) fn of(board: &Board) -> PrintedBoard {
        PrintedBoard {
            side: board.side(),
            cells: board.cells().iter().map(|tile| tile.value()).collect(),
        }
    }

    pub(super) fn from_fn(side: usize, cell: impl Fn(usize, usize) -> u64) -> PrintedBoard {
        PrintedBoard {
            side,
            cells: (0..side * side).map(|at| cell(at / side, at % side)).collect(),
        }
    }

    pub(super) fn at(&self, row: usize, column: usize) -> u64 {
        self.cells[row * self.side + column]
    }

    pub(super) fn board(&self) -> Option<Board> {
        Board::from_rows(&Vec::from_iter(self.cells.chunks(self.side))).ok()
    }

    /// What each move must give. There are none if this is no board.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Direction, PrintedBoard)> + use<> {
        let after = |board: Board| {
            Direction::ALL.map(|way| (way, PrintedBoard::of(&DEFAULT.play(&board, &[way]))))
        };
        self.board().into_iter().flat_map(after)
    }

    /// One of the eight turns and reflections, numbered as in `Board::symmetries`.
    pub(super) fn image(&self, image: usize) -> PrintedBoard {
        let last = self.side - 1;
        PrintedBoard::from_fn(self.side, |row, column| {
            let column = if image & 1 == 0 { column } else { last - column };
            let row = if image & 2 == 0 { row } else { last - row };
            if image & 4 == 0 { self.at(row, column) } else { self.at(column, row) }
        })
    }

    /// The same for all eight images.
    pub(super) fn shape(&self) -> PrintedBoard {
        (1..8).map(|image| self.image(image)).fold(self.clone(), PrintedBoard::min)
    }

    /// The row or column in which tiles slide, from left to right or from top to bottom.
    pub(super) fn line(&self, direction: Direction, index: usize) -> impl Iterator<Item = u64> {
        let (first, step) =
            if direction.is_horizontal() { (index * self.side, 1) } else { (index, self.side) };
        self.cells[first..].iter().copied().step_by(step).take(self.side)
    }

    /// Whether no tile has an empty cell between it and the wall.
    pub(super) fn is_packed(&self, wall: Direction) -> bool {
        let is_at_the_start = matches!(wall, Direction::Left | Direction::Up);
        (0..self.side).all(|index| {
            self.line(wall, index).map(|cell| (cell == 0) == is_at_the_start).is_sorted()
        })
    }

    pub(super) fn line_sum(&self, direction: Direction, index: usize) -> u128 {
        self.line(direction, index).map(u128::from).sum()
    }

    pub(super) fn sum(&self) -> u128 {
        self.cells.iter().copied().map(u128::from).sum()
    }

    /// Its tiles in order of size.
    pub(super) fn tiles(&self) -> Vec<u64> {
        let mut tiles = Vec::from_iter(self.cells.iter().copied().filter(|&cell| cell > 0));
        tiles.sort_unstable();
        tiles
    }
}

/// In the judge's format.
impl fmt::Display for PrintedBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.side)?;
        self.cells.chunks(self.side).try_for_each(|row| {
            writeln!(formatter, "{}", Vec::from_iter(row.iter().map(u64::to_string)).join(" "))
        })
    }
}
