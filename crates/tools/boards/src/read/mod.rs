//! Reads boards as people paste them, or says where and why it cannot.
//!
//! Text in the judge's format is read in one quick pass. Anything else goes through stages, each of
//! which knows only the one before it:
//!
//! | stage | turns | into |
//! |---|---|---|
//! | `code` | a post | the same without its program |
//! | `lex` | text | numbers, words and marks |
//! | `pieces`, with `notation`, `classify`, `label`, `vocabulary` and `array` | lines | rows, claims, headings and prose |
//! | `assemble`, with `upcoming` and `claims` | those pieces | boards with their claimed answers |
//!
//! ```
//! let cases = maxtile_boards::read::parse(b"board = [[2, 2], [4, 0]]\nanswer: 8\n")?;
//! let case = cases.iter().next().unwrap();
//! assert_eq!(case.board.to_string(), "2\n2 2\n4 0\n");
//! assert_eq!(case.claimed, Some(8));
//!
//! let error = maxtile_boards::read::parse(b"2\n2 2\n4 6\n").unwrap_err();
//! assert_eq!(error.line(), Some(3));
//! # Ok::<(), maxtile_boards::read::ReadError>(())
//! ```

mod array;
mod assemble;
mod cases;
mod claims;
mod classify;
mod code;

mod error;
mod judge;
mod label;
mod lex;
mod notation;
mod part;
mod pieces;
mod printed;
mod upcoming;
mod vocabulary;

use std::borrow::Cow;
use std::io::Read;

use self::assemble::assemble;
use self::judge::LineBreaks;
use crate::text::decode;

pub use cases::{Case, Cases};

pub use error::ReadError;
pub use printed::printed_boards;

const MAX_MIB: u64 = 256;

/// Reads all of `source`, which may hold up to 256 MiB, and then parses it.
///
/// # Errors
/// If `source` fails or is larger, and as [`parse`].
pub fn read(source: impl Read) -> Result<Cases, ReadError> {
    parse(&read_to_limit(source)?)
}

/// Every board in `bytes`. There is at least one.
///
/// # Errors
/// If there is none, or if anything that may be a board is damaged or has two readings.
pub fn parse(bytes: &[u8]) -> Result<Cases, ReadError> {
    let text = text_of(bytes)?;
    if let Some(cases) = judge::read(&text, LineBreaks::RowPerLine) {
        return Ok(cases);
    }
    let holds_a_board = |code: &str| -> bool {
        // `{{0}}` and `[[0, 1], [1, 0]]` are a program's own tables.
        assemble(code).is_ok_and(|cases| cases.iter().any(|case| case.board.largest().value() > 1))
    };
    let read = match code::without_code(&text, holds_a_board).map(|post| assemble(&post)) {
        // If nothing is left, then the board was meant to be in the code.
        Some(read) if read.as_ref().err().is_none_or(|error| error.line().is_some()) => read,
        _ => assemble(&text),
    };
    read.or_else(|error| {
        // A judge's `scanf` does not care where the lines break. That reading comes last, because
        // other forms can pass for it by accident.
        let reflowed =
            if error.ambiguous { None } else { judge::read(&text, LineBreaks::Reflowed) };
        reflowed.ok_or_else(|| error.quoting(&text))
    })
}

/// The answers in an expected-output file: only numbers, in any encoding that [`parse`] takes.
///
/// # Errors
/// If `source` fails, is larger than 256 MiB, or holds anything else.
pub fn read_answers(source: impl Read) -> Result<Vec<u64>, ReadError> {
    let bytes = read_to_limit(source)?;
    let text = text_of(&bytes)?;
    let answer = |token: lex::Token<'_>| -> Result<u64, ReadError> {
        let refusal = || ReadError::at(token.line, "expected answers and nothing else");
        token.number().ok_or_else(|| refusal().blaming(token.text).quoting(&text))
    };
    lex::Lexer::new(&text)
        .filter(|token| token.kind != lex::TokenKind::EndOfLine)
        .map(answer)
        .collect()
}

fn read_to_limit(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes).map_err(ReadError::new)?;
    let refusal = || ReadError::new(format!("the input is larger than the limit of {MAX_MIB} MiB"));
    (bytes.len() as u64 <= MAX_MIB << 20).then_some(bytes).ok_or_else(refusal)
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, _, is_malformed) = decode(bytes);
    let fault = text.find('\0').or_else(|| is_malformed.then(|| text.find('\u{fffd}')).flatten());
    let Some(fault) = fault else { return Ok(text) };
    let tokens = lex::Lexer::new(&text).take_while(|token| token.start <= fault);
    Err(ReadError::at(
        tokens.last().map_or(1, |token| token.line),
        "these bytes are not text. Unpack an archive first. Save a document, a spreadsheet, or \
         UTF-16 without a byte-order mark as UTF-8 text",
    ))
}
