//! A move as a search sees it, which holds its boards as lines and does not turn them back.

use maxtile_core::Direction;

/// Which cells a move slides together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Those of a line. At the start the lines are the rows.
    Along,
    /// Those at the same position of all lines.
    Across,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Along, Axis::Across];
}

/// The end of the lines that a move packs the tiles against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Left, or up.
    Low,
    /// Right, or down.
    High,
}

impl End {
    pub const BOTH: [End; 2] = [End::Low, End::High];

    pub fn of(direction: Direction) -> End {
        match direction {
            Direction::Left | Direction::Up => End::Low,
            Direction::Right | Direction::Down => End::High,
        }
    }

    pub fn direction(self, lines_are_rows: bool) -> Direction {
        match (self, lines_are_rows) {
            (End::Low, true) => Direction::Left,
            (End::High, true) => Direction::Right,
            (End::Low, false) => Direction::Up,
            (End::High, false) => Direction::Down,
        }
    }
}
