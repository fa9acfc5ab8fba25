//! The judge's format: a side and then that many rows, again and again, and nothing else.

use maxtile_core::{MAX_SIDE, Tile};

use super::cases::Cases;

/// Where lines may break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineBreaks {
    /// The side and each row have a line of their own.
    RowPerLine,
    /// Anywhere, unless the result looks like rows of which one is damaged.
    Reflowed,
}

/// The boards, if the whole of `text` is in this format. Explaining a failure is left to the stages.
pub(crate) fn read(text: &str, line_breaks: LineBreaks) -> Option<Cases> {
    let one_line = !text.trim().contains(['\n', '\r']);
    let mut numbers = Numbers { rest: text.as_bytes(), line: 1 }.peekable();
    let mut cases = Cases::default();
    let mut last_line = 0;
    // How many cells each line of the current board holds. The first is the side's own line.
    let mut cells_by_line: Vec<usize> = Vec::new();

    while numbers.peek().is_some() {
        let (side, line) = numbers.next()??;
        let side = usize::try_from(side).ok().filter(|side| (1..=MAX_SIDE).contains(side))?;
        if line == last_line && !one_line {
            return None;
        }
        cases.start_board(side, line);
        last_line = line;
        cells_by_line.clear();
        cells_by_line.push(0);
        for _ in 0..side * side {
            let (value, line) = numbers.next()??;
            cases.push_tile(Tile::new(value).ok()?);
            if line != last_line {
                cells_by_line.push(0);
                last_line = line;
            }
            *cells_by_line.last_mut()? += 1;
        }
        if !line_breaks.allows(side, &cells_by_line) {
            return None;
        }
    }
    (cases.len() > 0).then_some(cases)
}

impl LineBreaks {
    fn allows(self, side: usize, cells_by_line: &[usize]) -> bool {
        let (beside_side, below) = (cells_by_line[0], &cells_by_line[1..]);
        let single_rows = below.iter().filter(|&&cells| cells == side).count();
        match self {
            LineBreaks::RowPerLine => single_rows == side,
            LineBreaks::Reflowed => {
                let looks_like_rows = single_rows > 0 && 3 * single_rows >= below.len();
                let whole_rows = cells_by_line.iter().all(|cells| cells.is_multiple_of(side));
                // `4 2 2 2 2` above three rows of four may as well be a row with a cell too many.
                let side_may_be_a_tile = beside_side > 0 && side.is_power_of_two();
                !looks_like_rows || (whole_rows && !side_may_be_a_tile)
            }
        }
    }
}

/// Each number with its line. An item is `None` where the text holds anything else.
struct Numbers<'a> {
    rest: &'a [u8],
    line: usize,
}

impl Iterator for Numbers<'_> {
    type Item = Option<(u64, usize)>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.rest = match self.rest {
                [] => return None,
                [b' ' | b'\t', rest @ ..] => rest,
                [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => {
                    self.line += 1;
                    rest
                }
                [b'0'..=b'9', ..] => break,
                _ => return Some(None),
            };
        }
        let mut value: u64 = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            self.rest = rest;
        }
        Some(Some((value, self.line)))
    }
}
