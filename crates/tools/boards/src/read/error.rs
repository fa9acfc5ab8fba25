//! Refusals, and how they are shown.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::lex::{Lexer, Token, TokenKind};
use crate::text::{excerpt, printable};

/// How many characters of the input a message quotes on each side of the fault.
const CONTEXT: usize = 60;

/// Why the input was refused. It prints as the line, the cause, and the line's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
    /// The text in the line that is at fault.
    culprit: Option<String>,
    quotation: String,
    /// The text has two readings, so nobody may go on to pick one.
    pub(crate) ambiguous: bool,
}

impl ReadError {
    /// The line at fault, counted from 1, if a single line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn new(cause: impl ToString) -> ReadError {
        let cause = printable(&cause.to_string());
        ReadError { line: None, cause, culprit: None, quotation: String::new(), ambiguous: false }
    }

    pub(crate) fn at(line: usize, cause: impl ToString) -> ReadError {
        ReadError { line: Some(line), ..ReadError::new(cause) }
    }

    /// The refusal for finding `token` where a cell should be.
    pub(crate) fn not_a_cell(token: &Token<'_>) -> ReadError {
        let text = excerpt(token.text, CONTEXT);
        let cause = match token.kind {
            TokenKind::BadNumber(flaw) => format!("tile {text} {flaw}"),
            _ => format!("`{text}` is not a number"),
        };
        ReadError::at(token.line, format!("{cause}; expected 0 or a power of two up to 2^30"))
            .blaming(token.text)
    }

    pub(crate) fn blaming(self, culprit: impl ToString) -> ReadError {
        ReadError { culprit: Some(culprit.to_string()), ..self }
    }

    pub(crate) fn ambiguous(line: usize, cause: String) -> ReadError {
        ReadError { ambiguous: true, ..ReadError::at(line, cause) }
    }

    /// Adds the faulty line of `text`, with the culprit underlined.
    pub(crate) fn quoting(self, text: &str) -> ReadError {
        let Some(line) = self.line else { return self };
        let tokens = Lexer::new(text).skip_while(|token| token.line < line);
        let tokens = tokens.take_while(|token| token.line == line);
        let tokens = tokens.filter(|token| token.kind != TokenKind::EndOfLine);
        let Some(first) = tokens.clone().next() else { return self };
        let culprit = tokens.clone().find(|token| Some(token.text) == self.culprit.as_deref());
        let end = tokens.last().unwrap_or(first).end();

        let (from, to) =
            culprit.map_or((first.start, first.start), |token| (token.start, token.end()));
        let before = &text[first.start..from];
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => printable(&format!("...{}", &before[cut..])),
            None => printable(before),
        };
        let (fault, after) = (excerpt(&text[from..to], CONTEXT), excerpt(&text[to..end], CONTEXT));
        let mut quotation = format!("\n  | {before}{fault}{after}");
        if culprit.is_some() {
            quotation += &format!("\n  | {:2$}{}", "", "^".repeat(fault.width()), before.width());
        }
        ReadError { quotation, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        write!(formatter, "{}{}", self.cause, self.quotation)
    }
}

impl std::error::Error for ReadError {}
