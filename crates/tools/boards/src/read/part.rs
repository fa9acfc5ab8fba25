//! What a line or an array can turn out to be.

use maxtile_core::MAX_SIDE;

use super::error::ReadError;
use super::vocabulary::Role;

/// A side and a whole board.
pub(crate) const MAX_NUMBERS: usize = 1 + MAX_SIDE * MAX_SIDE;

#[derive(Debug)]
pub(crate) enum Part {
    /// A row, a side, a bare answer, or a whole board. Only rows come `bracketed`.
    Numbers { values: Vec<u64>, bracketed: bool, empty_cells_before: usize },
    /// `N = 3`.
    Side(u64),
    /// `answer: 32`. In `output 1`, the number may be the heading's own.
    Claim { role: Role, value: u64, may_number_a_heading: bool },
    /// `#2 32`: the output for a board, which is counted from 1.
    NumberedClaim { board: u64, value: u64 },
    /// `output`, with its number on a later line.
    Heading(Role),
    /// Something that rows do not cross: the end of an array, a code fence, `input:`.
    Edge,
    /// Words, with the refusal to give if a row was due here.
    Prose(ReadError),
    /// Something that is refused wherever it stands.
    Damaged(ReadError),
}

impl Part {
    /// Whether these are words that say nothing certain.
    pub(crate) fn is_prose(&self) -> bool {
        matches!(self, Part::Prose(_) | Part::Claim { role: Role::Unclear, .. })
    }
}

/// What stands around a part.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Setting {
    /// Lines with nothing to read between the piece before and this one.
    pub(crate) blank_lines: usize,
    pub(crate) below_garbled_line: bool,
    pub(crate) in_sentence: bool,
    pub(crate) may_be_ellipsis: bool,
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) line: usize,
    pub(crate) setting: Setting,
    pub(crate) part: Part,
}

impl Piece {
    pub(crate) fn new(line: usize, part: Part) -> Piece {
        Piece { line, setting: Setting::default(), part }
    }
}

/// Whether these numbers are a side of 2 or more and then all of its cells.
pub(crate) fn is_whole_board(values: &[u64]) -> bool {
    matches!(values, [side @ 2..=20, cells @ ..] if cells.len() as u64 == side * side)
}

pub(crate) fn empty_cell(line: usize) -> ReadError {
    ReadError::at(line, "a cell is left empty; expected 0 where there is no tile")
}

pub(crate) fn too_many_numbers(line: usize) -> ReadError {
    let limit = format!("more than {MAX_NUMBERS} numbers stand together");
    ReadError::at(line, format!("{limit}; a row has at most {MAX_SIDE}"))
}
