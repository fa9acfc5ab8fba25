//! Finds the boards in a program's debug output.
//!
//! Unlike a post, such output is never refused, and a board may hold what no tile can be. Its side is
//! known, which tells a row from a label such as `depth 3, direction 0`.

use super::lex::{Lexer, Token, TokenKind};

/// A board printed on one line may follow this many numbers, such as its depth and direction.
const LABELS: usize = 3;

type Row = Vec<u64>;

/// The cells of every board of this `side` in `text`, row by row. It may be printed as lines, as nested
/// lists or as one long list, and may lie in a larger array or within a wall of -1.
pub fn printed_boards(text: &str, side: usize) -> Vec<Vec<u64>> {
    let mut arrays = Arrays { side, rows: Vec::new(), whole: Vec::new(), flat_length: 0 };
    let (mut numbers, mut is_in_list, mut rows_in_line) = (Row::new(), false, 0);
    // In narrow columns, a wall runs into its neighbours.
    let text = text.replace("-1", " -1 ");
    for token in Lexer::new(&text).chain(Lexer::new("]\n\n")) {
        if let Some(cell) = cell(&token) {
            numbers.push(cell);
            continue;
        } else if token.is_any_of(",|\"'") || (token.kind == TokenKind::EndOfLine && is_in_list) {
            // node breaks a long list into lines.
            continue;
        }
        is_in_list = token.is_any_of("[");
        rows_in_line += usize::from(arrays.add(std::mem::take(&mut numbers)));
        if token.kind == TokenKind::EndOfLine {
            // A line with no row parts two boards, and one with all rows is a board.
            if !(1..side).contains(&rows_in_line) && arrays.rows.len() >= side {
                arrays.close();
            }
            rows_in_line = 0;
        }
    }
    cropped(&arrays.whole, side)
}

fn cell(token: &Token<'_>) -> Option<u64> {
    // A negative number is a wall around the board.
    let is_empty = token.is_any_of(".-")
        || token.text == "_"
        || (token.is_numeric() && token.text.starts_with('-'));
    token.number().or(is_empty.then_some(0))
}

/// Gathers rows of one length into arrays.
struct Arrays {
    side: usize,
    rows: Vec<Row>,
    whole: Vec<Vec<Row>>,
    /// How many numbers the last board that was one long list had.
    flat_length: usize,
}

impl Arrays {
    /// Whether `numbers` are a row.
    fn add(&mut self, numbers: Row) -> bool {
        let width = numbers.len().isqrt();
        let labels = (width >= self.side).then(|| numbers.len() - width * width);
        // So many numbers could also be an empty row of a 20×20 array, or one with a row in it.
        let is_row = numbers.len() != self.flat_length
            && numbers.iter().skip(self.side + LABELS).all(|&number| number == 0);
        if let Some(labels) = labels.filter(|&labels| labels <= LABELS && !is_row) {
            self.close();
            self.flat_length = numbers.len();
            self.whole.push(numbers[labels..].chunks(width).map(Row::from).collect());
            return false;
        } else if numbers.len() < self.side {
            return false;
        } else if self.rows.first().is_some_and(|first| first.len() != numbers.len()) {
            self.close();
        }
        self.rows.push(numbers);
        true
    }

    fn close(&mut self) {
        let (rows, side) = (std::mem::take(&mut self.rows), self.side);
        let width = rows.first().map_or(side, Vec::len);
        let height = if rows.len().is_multiple_of(width) { width } else { side };
        // What is left over is a label that looks like a row, and labels come first.
        self.whole.extend(rows[rows.len() % height..].chunks(height).map(Vec::from));
    }
}

/// A board starts in its array's first row or its second, and likewise for columns. It is the same
/// place in all arrays of a size: the one that holds the most.
fn cropped(arrays: &[Vec<Row>], side: usize) -> Vec<Vec<u64>> {
    let crop = |array: &[Row], (top, left): (usize, usize)| -> Vec<u64> {
        let rows = &array[top.min(array.len() - side)..][..side];
        rows.iter().flat_map(|row| &row[left.min(row.len() - side)..][..side]).copied().collect()
    };
    let crop_all = |corner| Vec::from_iter(arrays.iter().map(|array| crop(array, corner)));
    let held = |boards: &Vec<Vec<u64>>| {
        boards.iter().flatten().map(|&cell| u128::from(cell)).sum::<u128>()
    };
    let mut boards = [(1, 1), (1, 0), (0, 1), (0, 0)].map(crop_all).into_iter().max_by_key(held);
    boards.iter_mut().for_each(|boards| boards.retain(|cells| cells.iter().any(|&cell| cell > 0)));
    boards.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_found_however_it_is_printed() {
        for board in [
            "2 0 4\n0 6 0\n8 0 16\n",
            "depth 3, direction 1\n   2   0   4 \n   0   6   0 \n   8   0  16 \n-----\n",
            "dir=2 [[2, 0, 4], [0, 6, 0], [8, 0, 16]]\n",
            "[0, 2, 0] [(2, 0, 4), (0, 6, 0), (8, 0, 16)]\n",
            "[\n  [ 2, 0, 4 ], [ 0, 6, 0 ],\n  [ 8, 0, 16 ]\n]\n",
            "Int32Array(9) [\n  2, 0, 4, 0, 6,\n  0, 8, 0, 16\n]\n",
            "row 0: 2,0,4,\nrow 1: 0,6,0,\nrow 2: 8,0,16,\n",
            "+--+--+--+\n| 2| .| 4|\n+--+--+--+\n| .| 6| .|\n+--+--+--+\n| 8| .|16|\n+--+--+--+\n",
            "2 0 4 / 0 6 0 / 8 0 16\n",
            "3 1 2 0 4 0 6 0 8 0 16\n",
            "0 | 2 _ 4\n1 | _ 6 _\n2 | 8 _ 16\n\n",
            "-1 -1 -1 -1 -1\n-1 2 0 4 -1\n-1 0 6 0 -1\n-1 8 0 16 -1\n-1 -1 -1 -1 -1\n",
            "-1-1-1-1-1\n-1 2 0 4-1\n-1 0 6 0-1\n-1 8 0 16-1\n-1-1-1-1-1\n",
            "[-1, -1, -1, -1, -1, -1, 2, 0, 4, -1, -1, 0, 6, 0, -1, -1, 8, 0, 16, -1, -1, -1, -1, -1, -1]\n",
            "[[2, 0, 4, 0], [0, 6, 0, 0], [8, 0, 16, 0], [0, 0, 0, 0]]\n",
        ] {
            let boards = printed_boards(&(board.repeat(2) + "16"), 3);
            assert_eq!(boards, [[2, 0, 4, 0, 6, 0, 8, 0, 16]; 2], "{board}");
        }
        assert_eq!(printed_boards("depth 1\n1 2\nbest: 16\n16", 3), [[]; 0]);
    }
}
