use std::fmt;

/// The wall that a move slides the tiles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// The four directions, in the order of their discriminants.
    pub const ALL: [Direction; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Whether the move runs along the rows.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The move toward the other wall of the same axis.
    pub const fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }

    /// `left`, `right`, `up` or `down`.
    pub const fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }

    /// `L`, `R`, `U` or `D`.
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
