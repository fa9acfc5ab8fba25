//! Pieces to boards. Every number outside prose must find a place, or the input is refused.

use maxtile_core::{BoardError, MAX_SIDE, Tile};

use super::cases::Cases;
use super::claims::Claims;
use super::error::ReadError;
use super::part::{Part, Piece, Setting, empty_cell, is_whole_board};
use super::upcoming::Upcoming;
use super::vocabulary::Role;

pub(crate) fn assemble(text: &str) -> Result<Cases, ReadError> {
    let mut assembler = Assembler { next: Upcoming::new(text), ..Assembler::default() };
    assembler.run()?;
    let Assembler { mut cases, claims, count, .. } = assembler;
    let boards = cases.len() as u64;
    if boards == 0 {
        return Err(ReadError::new("the input holds no board; expected a side and then its rows"));
    } else if let Some((count, line)) = count.filter(|&(count, _)| count != boards) {
        let cause =
            format!("this reads as a count of {count} boards, but the input holds {boards}");
        return Err(ReadError::at(line, cause));
    }
    claims.attach(&mut cases)?;
    Ok(cases)
}

/// What the next pieces need to know about the board before them.
#[derive(Clone, Copy)]
struct LastBoard {
    side: usize,
    had_side_line: bool,
    largest: u64,
    /// More rows would run on from it unless more than this many blank lines come first.
    /// `None` once anything else has come between.
    open_within: Option<usize>,
    has_bare_claim: bool,
}

impl LastBoard {
    fn could_give(self, answer: u64) -> bool {
        Tile::new(answer).is_ok() && answer >= self.largest
    }

    /// Whether a bare number is something else than an answer, such as the moves `20312` or a date.
    /// It is no tile, and too long or too far from the board to be a mistyped one.
    fn has_nothing_to_do_with(self, number: u64) -> bool {
        let stands_apart = self.open_within.is_none() && number > MAX_SIDE as u64;
        !number.is_power_of_two() && (number >= 1000 || stands_apart)
    }
}

#[derive(Default)]
struct Assembler<'a> {
    next: Upcoming<'a>,
    cases: Cases,
    claims: Claims,
    /// A leading count of boards, and its line.
    count: Option<(u64, usize)>,
    /// The `N = 3` since the last board, and its line.
    stated_side: Option<(u64, usize)>,
    /// Whether such statements stand before their boards, as the first one does, and not after them.
    sides_lead: bool,
    last: Option<LastBoard>,
}

impl Assembler<'_> {
    fn run(&mut self) -> Result<(), ReadError> {
        while let Some(&Piece { line, setting, .. }) = self.next.peek(0) {
            // Without a side line, a row right below a board may be one too many.
            let runs_on = self.runs_on_from(setting).is_some_and(|last| !last.had_side_line);
            if let Some(number) = self.next.lone(0) {
                self.lone_number(number, line, setting)?;
            } else if self.next.values(0).is_some()
                && !self.next.is_ellipsis()
                && (runs_on || !self.next.is_quoted_row())
            {
                self.board_without_side_line(line, setting)?;
            } else if let Some(piece) = self.next.take() {
                if let Some(last) = &mut self.last {
                    last.open_within = None;
                }
                self.words(piece)?;
            }
        }
        Ok(())
    }

    fn runs_on_from(&self, Setting { blank_lines, .. }: Setting) -> Option<LastBoard> {
        self.last.filter(|last| last.open_within.is_some_and(|within| blank_lines <= within))
    }

    fn words(&mut self, Piece { line, part, .. }: Piece) -> Result<(), ReadError> {
        let boards = self.cases.len();
        match part {
            Part::Damaged(error) => return Err(error),
            Part::Side(1) if self.next.has_first_row(0, 1) => self.board(1, line, true)?,
            Part::Side(side) => {
                self.sides_lead |= self.last.is_none();
                self.stated_side = Some((side, line));
            }
            // In `Case 1: 3`, the 3 may be the side.
            Part::NumberedClaim { value, .. } if self.next.has_first_row(0, value) => {
                self.board(value, line, true)?
            }
            Part::NumberedClaim { board, value } if (1..=boards as u64).contains(&board) => {
                self.claims.about(board as usize - 1, Role::Output, value, line)
            }
            Part::NumberedClaim { board, .. } => {
                let cause = format!("this reads as the answer for board {board}");
                return Err(ReadError::at(line, cause + "; expected that board above it"));
            }
            Part::Claim { role, value, may_number_a_heading: true }
                if self.numbers_a_heading(value) =>
            {
                self.claims_below(role)
            }
            Part::Claim { role, value, .. } => self.claims.after(boards, role, value, line),
            Part::Heading(role) => self.claims_below(role),
            Part::Edge | Part::Prose(_) | Part::Numbers { .. } => {}
        }
        Ok(())
    }

    /// The 2 of `Output 2` does if an answer follows, and it is its board's number or cannot be the answer.
    fn numbers_a_heading(&mut self, number: u64) -> bool {
        let at = self.next.past_edges(0);
        let is_answer = number != self.cases.len() as u64
            && self.last.is_some_and(|last| last.could_give(number));
        !is_answer && self.next.could_be_answer(at)
    }

    /// Takes the number under a heading, or a list with one for each board so far.
    fn claims_below(&mut self, role: Role) {
        self.next.skip_edges();
        let boards = self.cases.len();
        let count = (0..boards).take_while(|&at| self.next.could_be_answer(at)).count();
        if count == boards {
            for board in 0..boards {
                let (value, line) = self.next.take_lone();
                self.claims.about(board, role, value, line);
            }
        } else if count > 0 {
            let (value, line) = self.next.take_lone();
            self.claims.after(boards, role, value, line);
        }
    }

    /// A number on a line of its own is a side, a count of boards or an answer.
    fn lone_number(&mut self, number: u64, line: usize, setting: Setting) -> Result<(), ReadError> {
        // `1 / 1 / 512` is a count and a board, not the board of one 1 with the answer 512.
        let counts_one = self.last.is_none()
            && self.next.lone(1) == Some(1)
            && self.next.lone(2) > Some(1)
            && !self.next.is_side(2);
        let is_side = self.next.is_side(0) && !(counts_one && self.count.is_none());
        let rows_follow =
            self.next.width_below(0).is_some() && !self.next.values(1).is_some_and(is_whole_board);
        self.next.take();
        let Some(last) = self.last.filter(|_| !is_side) else {
            if !is_side && self.count.is_none() && self.board_starts_soon() {
                self.count = Some((number, line));
                return Ok(());
            }
            return self.board(number, line, true);
        };
        if last.had_side_line && rows_follow {
            // Rows of the wrong length follow. Reading them names the fault.
            return self.board(number, line, true);
        } else if setting.below_garbled_line {
            self.claims.after(self.cases.len(), Role::Unclear, number, line);
            return Ok(());
        } else if last.has_nothing_to_do_with(number) {
            self.last = Some(LastBoard { open_within: None, ..last });
            return Ok(());
        }

        // In a list of boards without answers, a last small number is the side of a board cut off.
        let breaks_the_pattern =
            self.cases.len() > 1 && self.claims.is_empty() && self.next.peek(0).is_none();
        let is_cut_off =
            number <= MAX_SIDE as u64 && (!last.could_give(number) || breaks_the_pattern);
        if last.has_bare_claim || is_cut_off {
            let cause = format!(
                "{number} stands alone: expected rows below it if it is a side, or `answer: {number}` if it is an answer"
            );
            return Err(ReadError::at(line, cause).blaming(number));
        }
        self.last = Some(LastBoard { has_bare_claim: true, open_within: None, ..last });
        self.claims.after(self.cases.len(), Role::Output, number, line);
        Ok(())
    }

    /// Whether a board with its own side comes next, or after a heading.
    fn board_starts_soon(&mut self) -> bool {
        let is_words = |piece: &Piece| piece.part.is_prose() || matches!(piece.part, Part::Edge);
        let at = (0..4).find(|&at| !self.next.peek(at).is_some_and(is_words)).unwrap_or(0);
        self.next.is_side(at) || self.next.values(at).is_some_and(is_whole_board)
    }

    fn board_without_side_line(&mut self, line: usize, setting: Setting) -> Result<(), ReadError> {
        let width = self.next.values(0).map_or(0, <[u64]>::len);
        let stated_side = self.stated_side.filter(|_| self.sides_lead);
        if let Some((side, side_line)) = stated_side.filter(|&(side, _)| side == width as u64) {
            return self.board(side, side_line, true);
        }
        let is_square = width <= MAX_SIDE
            && (0..width).all(|at| self.next.values(at).is_some_and(|row| row.len() == width));
        // Within nested brackets a row is a row, whatever it starts with.
        let first = self.next.peek(0).map(|piece| &piece.part);
        let in_array = matches!(first, Some(Part::Numbers { bracketed: true, .. }));
        let whole_boards = (0..width.min(MAX_SIDE))
            .take_while(|&at| !in_array && self.next.values(at).is_some_and(is_whole_board))
            .count();
        if is_square && whole_boards == width && width > 0 {
            let cause = format!("these {width} lines could be one board or {width}; expected");
            return Err(ReadError::ambiguous(line, cause + " the side on a line of its own"));
        }
        let runs_on_from = self.runs_on_from(setting);
        if whole_boards > 0 && !is_square && runs_on_from.is_none_or(|last| last.side != width) {
            return self.board_on_one_line(line);
        } else if let Some(last) = runs_on_from {
            let cause = format!("the board above already has its {} rows; expected", last.side);
            return Err(ReadError::at(line, cause + " a side or a blank line before another"));
        } else if let Some((side, at)) = stated_side {
            let cause =
                format!("line {at} gives the side as {side}, but this row has {width} cells");
            return Err(ReadError::at(line, cause));
        }
        self.board(width as u64, line, false)
    }

    /// Splits `2 4 4 8 8` into a side and rows.
    fn board_on_one_line(&mut self, line: usize) -> Result<(), ReadError> {
        let values = self.next.values(0).unwrap_or_default().to_vec();
        self.next.take();
        for values in values[1..].chunks(values[0] as usize).map(<[u64]>::to_vec).rev() {
            let part = Part::Numbers { values, bracketed: true, empty_cells_before: 0 };
            self.next.put_back(Piece::new(line, part));
        }
        self.board(values[0], line, true)
    }

    fn board(&mut self, side: u64, line: usize, had_side_line: bool) -> Result<(), ReadError> {
        if !(1..=MAX_SIDE as u64).contains(&side) {
            let hint = " (there is no side line, so this row's length is the side)";
            let hint = if had_side_line { "" } else { hint };
            return Err(ReadError::at(line, format!("{}{hint}", BoardError::Side(side))));
        }
        let side = side as usize;
        self.cases.start_board(side, line);
        self.stated_side = None;
        self.next.skip_edges();

        let (mut largest, mut widest_gap, mut indent) = (0, 0, None);
        for rows in 0..side {
            let short = || format!("the board on line {line} ends after {rows} of {side} rows");
            let Some(Piece { line: at, setting, part }) = self.next.take() else {
                let cause = format!("the input ends after {rows} of {side} rows");
                return Err(ReadError::new(format!("{cause} of the board on line {line}")));
            };
            let (values, empty_cells_before) = match part {
                Part::Numbers { values, empty_cells_before, .. } => (values, empty_cells_before),
                Part::Prose(error) | Part::Damaged(error) => return Err(error),
                _ => return Err(ReadError::at(at, short())),
            };
            if values.len() != side {
                let cause = BoardError::RowLength { row: rows + 1, cells: values.len(), side };
                return Err(ReadError::at(at, cause));
            } else if *indent.get_or_insert(empty_cells_before) != empty_cells_before
                && !had_side_line
            {
                return Err(empty_cell(at));
            }
            for value in values {
                let refusal = |error| ReadError::at(at, error).blaming(value);
                self.cases.push_tile(Tile::new(value).map_err(refusal)?);
                largest = largest.max(value);
            }
            if rows > 0 {
                widest_gap = widest_gap.max(setting.blank_lines);
            }
        }
        let (open_within, has_bare_claim) = (Some(widest_gap), false);
        self.last = Some(LastBoard { side, had_side_line, largest, open_within, has_bare_claim });
        Ok(())
    }
}
