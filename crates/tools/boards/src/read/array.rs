//! Bracketed arrays, in any language's spelling and over any number of lines.

use super::error::ReadError;
use super::lex::{Lexer, Token, TokenKind};
use super::part::{MAX_NUMBERS, Part, Piece, too_many_numbers};
use super::vocabulary::Words;

const OPENERS: &str = "[{(";
const CLOSERS: &str = "]})";
const MAX_DEPTH: usize = 16;

/// Words that may stand between brackets, as in `{new int[] {2, 4}}` or `vec![vec![2]]`.
const CONSTRUCTORS: Words =
    Words("new int long Integer vec List of Arrays asList listOf arrayOf intArrayOf");

/// An array that is being read.
#[derive(Default)]
pub(crate) struct Array {
    /// In a flat array, such as `[2 2; 4 4]`, line ends and semicolons separate the rows.
    pub(crate) flat: bool,
    /// Whether the array stands in a comment, so that its lines start with comment marks.
    commented: bool,
    first_line: usize,
    /// The brackets that are open. The array ends at 0.
    pub(crate) depth: usize,
    /// No bracket has closed since the last one opened.
    innermost: bool,
    values: Vec<u64>,
    values_line: usize,
    /// Without commas between its cells, a flat array's row ends at one: `["2 2", "4 4"]`.
    row_has_commas: bool,
}

impl Array {
    /// The array that `opener` starts, if it is one and not a title's `[12100]` or a code block.
    /// `ahead` is just past it.
    pub(crate) fn starting(
        opener: Token<'_>,
        mut ahead: Lexer<'_>,
        line_start: bool,
        commented: bool,
    ) -> Result<Option<Array>, ReadError> {
        // In running text a parenthesis is a remark or a call, unless it nests.
        let nests = |next: Token<'_>| -> bool { next.is_any_of("(") || CONSTRUCTORS.has(&next) };
        if !opener.is_any_of(OPENERS)
            || (opener.is_any_of("(") && !line_start && !ahead.peek().is_some_and(nests))
        {
            return Ok(None);
        }
        let (mut depth, mut numbers) = (1, 0);
        let flat = loop {
            match next_significant(&mut ahead, commented) {
                Some(token) if token.is_any_of(OPENERS) && numbers == 0 => depth += 1,
                Some(token) if token.is_numeric() && depth > 1 => break false,
                Some(token) if token.is_numeric() => numbers += 1,
                Some(token) if token.is_any_of(",;") || token.kind == TokenKind::EndOfLine => {}
                Some(token) if token.is_any_of(CLOSERS) && numbers >= 2 => break true,
                // A first cell that is spoiled, as in `[[null, 2]`. Reading the array will name it.
                Some(_) if depth > 1 && continues_a_row(ahead.clone()) => break false,
                _ => return Ok(None),
            }
            if depth > MAX_DEPTH {
                return Err(too_deep(opener.line));
            }
        };
        let (first_line, depth, innermost) = (opener.line, 1, true);
        Ok(Some(Array { flat, commented, first_line, depth, innermost, ..Array::default() }))
    }

    /// Reads on to the next row, or to the next edge between boards.
    pub(crate) fn next_piece(&mut self, lexer: &mut Lexer<'_>) -> Result<Option<Piece>, ReadError> {
        while self.depth > 0 {
            let before = lexer.clone();
            let Some(token) = next_significant(lexer, self.commented) else {
                let cause = "the input ends inside this array; expected a closing bracket";
                return Err(ReadError::at(self.first_line, cause));
            };
            let ends_flat_row = self.flat
                && (token.is_any_of(";")
                    || (token.is_any_of(",") && self.values.len() > 1 && !self.row_has_commas)
                    || token.is_any_of(CLOSERS)
                    || token.kind == TokenKind::EndOfLine);
            let interrupts = ends_flat_row
                || token.is_any_of(OPENERS)
                || (token.is_any_of(CLOSERS) && !self.innermost);
            if interrupts && !self.values.is_empty() {
                // Numbers outside the innermost brackets read as if they stood on a line of their own.
                *lexer = before;
                return Ok(Some(self.take_values(false)));
            }

            if let Some(value) = token.number() {
                if self.values.is_empty() {
                    (self.values_line, self.row_has_commas) = (token.line, false);
                } else if self.values.len() == MAX_NUMBERS {
                    return Err(too_many_numbers(token.line));
                }
                self.values.push(value);
            } else if token.is_any_of(OPENERS) {
                (self.depth, self.innermost, self.values_line) = (self.depth + 1, true, token.line);
                if self.depth > MAX_DEPTH {
                    return Err(too_deep(token.line));
                }
            } else if token.is_any_of(CLOSERS) {
                self.depth -= 1;
                if !self.flat && std::mem::take(&mut self.innermost) {
                    return Ok(Some(self.take_values(true)));
                } else if !self.flat {
                    return Ok(Some(Piece::new(token.line, Part::Edge)));
                }
            } else if token.kind == TokenKind::CommentMark || token.is_any_of("#") {
                skip_comment(lexer);
            } else if token.is_any_of(",") {
                self.row_has_commas = true;
            } else if !token.is_any_of(";") && token.kind != TokenKind::EndOfLine {
                return Err(ReadError::not_a_cell(&token));
            }
        }
        Ok(None)
    }

    fn take_values(&mut self, bracketed: bool) -> Piece {
        let values = std::mem::take(&mut self.values);
        Piece::new(self.values_line, Part::Numbers { values, bracketed, empty_cells_before: 0 })
    }
}

/// The next token that is not a quote, a mark that starts a commented line, or part of a constructor's name.
fn next_significant<'a>(lexer: &mut Lexer<'a>, commented: bool) -> Option<Token<'a>> {
    loop {
        let token = lexer.next()?;
        if token.kind == TokenKind::EndOfLine {
            while commented && lexer.peek().is_some_and(|next| next.is_decoration()) {
                lexer.next();
            }
            return Some(token);
        } else if token.is_numeric() {
            // NumPy prints 2.0 as `2.`.
            lexer.skip_directly(".");
            return Some(token);
        } else if CONSTRUCTORS.has(&token) {
            while [".", "!", "[]"].iter().any(|suffix| lexer.skip_directly(suffix)) {}
        } else if !token.is_any_of("\"'\\") {
            return Some(token);
        }
    }
}

fn skip_comment(lexer: &mut Lexer<'_>) {
    while let Some(token) = lexer.peek().filter(|token| token.kind != TokenKind::EndOfLine) {
        lexer.next();
        if token.text == "*/" {
            break;
        }
    }
}

fn continues_a_row(ahead: Lexer<'_>) -> bool {
    let mut rest =
        ahead.take(8).skip_while(|token| !token.is_any_of(",:=;") && !token.is_any_of(CLOSERS));
    rest.next().is_some_and(|comma| comma.is_any_of(","))
        && rest.next().is_some_and(|next| next.is_numeric())
}

fn too_deep(line: usize) -> ReadError {
    ReadError::at(line, format!("brackets nest more than {MAX_DEPTH} deep; a board needs two"))
}
