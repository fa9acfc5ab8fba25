use crate::{Board, Direction, Tile};

/// One step on a solver's way through a move. See [`Solver::stages`](crate::Solver::stages).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What the solver has just done, in a sentence.
    pub caption: String,
    /// The board as the solver now holds it, if this stage has one.
    pub board: Option<Board>,
    /// The `(row, column)` of each cell of the board that the caption speaks of.
    pub marked: Vec<(usize, usize)>,
    /// Working state that is not a board, such as a queue or a mask: labelled rows of short cells.
    pub rows: Vec<(String, Vec<String>)>,
    /// The file that does it, and the words that start the statements or functions concerned.
    pub code: Option<(SourceFile, &'static [&'static str])>,
}

/// A source file of a solver, to show beside its stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// What a reader is told that it is called.
    pub path: &'static str,
    /// All of it.
    pub text: &'static str,
}

impl Stage {
    /// A stage with nothing to show yet.
    pub fn new(caption: impl Into<String>) -> Stage {
        let caption = caption.into();
        Stage { caption, board: None, marked: Vec::new(), rows: Vec::new(), code: None }
    }

    /// This stage, done by the statements or functions of `source` that start with these words.
    #[must_use]
    pub fn with_code(self, source: SourceFile, starts: &'static [&'static str]) -> Stage {
        Stage { code: Some((source, starts)), ..self }
    }

    /// This stage, showing `board`.
    #[must_use]
    pub fn with_board(self, board: Board) -> Stage {
        Stage { board: Some(board), ..self }
    }

    /// This stage, with these cells of its board picked out.
    #[must_use]
    pub fn with_marked(self, cells: impl IntoIterator<Item = (usize, usize)>) -> Stage {
        Stage { marked: cells.into_iter().collect(), ..self }
    }

    /// This stage with one more row of working state.
    #[must_use]
    pub fn with_row(
        mut self,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = impl ToString>,
    ) -> Stage {
        self.rows.push((label.into(), cells.into_iter().map(|cell| cell.to_string()).collect()));
        self
    }

    /// This stage with a row of tiles, in which a dot is an empty cell.
    #[must_use]
    pub fn with_tiles(
        self,
        label: impl Into<String>,
        tiles: impl IntoIterator<Item = Tile>,
    ) -> Stage {
        let shown = |tile: Tile| if tile.is_empty() { ".".to_owned() } else { tile.to_string() };
        self.with_row(label, tiles.into_iter().map(shown))
    }

    /// The row or column that shows most of a move: the first of those with the most merges, and
    /// then the most cells changed.
    pub fn telling_line(before: &Board, after: &Board, direction: Direction) -> usize {
        let interest = |&line: &usize| -> (usize, usize) {
            let cells = (0..before.side())
                .map(|along| if direction.is_horizontal() { (line, along) } else { (along, line) });
            let gaps = |board: &Board| cells.clone().filter(|&cell| board[cell].is_empty()).count();
            let changed = cells.clone().filter(|&cell| before[cell] != after[cell]).count();
            (gaps(after).saturating_sub(gaps(before)), changed)
        };
        (0..before.side()).rev().max_by_key(interest).unwrap_or(0)
    }
}
