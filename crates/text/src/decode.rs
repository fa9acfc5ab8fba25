//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::error::ReadError;
use crate::lex::Lexer;

/// The detector is slow, so it sees only this many bytes past the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

/// Each kind of archive, with the bytes that mark it and where they stand.
const ARCHIVES: [(&str, &[u8], usize); 6] = [
    ("zip", b"PK\x03\x04", 0),
    ("gzip", b"\x1f\x8b", 0),
    ("7z", b"7z\xbc\xaf", 0),
    ("rar", b"Rar!\x1a", 0),
    ("xz", b"\xfd7zXZ", 0),
    ("tar", b"\0ustar", 256),
];

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let holds = |mark: &[u8], at: usize| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    if let Some((kind, ..)) = ARCHIVES.iter().find(|(_, mark, at)| holds(mark, *at)) {
        let advice = "unpack it first. If it is a document or a spreadsheet, save it as text";
        return Err(ReadError::new(format!("this is a {kind} archive; {advice}")));
    }
    // A byte order mark overrides the guess.
    let (text, _, malformed) = unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes)).decode(bytes);
    let fault = text.find('\0').or_else(|| malformed.then(|| text.find('\u{fffd}')).flatten());
    let Some(fault) = fault else { return Ok(text) };
    let tokens = Lexer::new(&text).take_while(|token| token.start <= fault);
    let line = tokens.last().map_or(1, |token| token.line);
    Err(ReadError::at(line, "these bytes are not text; expected UTF-8, UTF-16 or a code page"))
}

/// A file's name as text, though it may be in a code page, as one out of a Windows zip is.
///
/// ```
/// assert_eq!(maxtile_text::decode_name(b"\xb0\xfa\xc1\xa6.c"), "과제.c");
/// ```
#[doc(hidden)]
pub fn decode_name(name: &[u8]) -> String {
    let text = guess(name).decode_without_bom_handling_and_without_replacement(name);
    text.map_or_else(|| name.escape_ascii().to_string(), Cow::into_owned)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A one-word label is little to go on, and the only labels that count beside English are Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// The one guess of our own, since chardetng never guesses UTF-16. Without a byte order mark, that
/// shows in the zero bytes that follow a digit and the next character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_wide_digit = |window: &[u8]| -> bool { matches!(window, [b'0'..=b'9', 0, 1..=255, 0]) };
    let digit = bytes.windows(4).take(4096).position(is_wide_digit)?;
    Some(if digit.is_multiple_of(2) { UTF_16LE } else { UTF_16BE })
}
