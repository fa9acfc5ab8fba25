//! Users' bytes as text, and their text as something that is safe to print.

use maxtile_core::Board;
use std::borrow::Cow;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text, its encoding, and whether some bytes did not fit that. A byte-order mark decides the
/// encoding, and without one it is guessed.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A label or a comment is little to go on, and the problem is a Korean one.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes)
}

/// The path as text. Each part may have an encoding of its own, as after unzipping a zip from Windows.
pub fn display_path(path: &Path) -> String {
    let part = |bytes: &[u8]| match decode(bytes) {
        (text, _, false) => text.into_owned(),
        _ => bytes.escape_ascii().to_string(),
    };
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(part).collect::<Vec<String>>().join("/")
}

/// `text` made safe for a terminal: characters that control it, or reorder what it shows, are spelled out.
///
/// ```
/// assert_eq!(maxtile_boards::text::printable("답\u{1b}[2J"), r"답\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\t' => safe.push(' '),
            _ if character.is_control() || reorders => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// The first `length` characters of `text`, made [`printable`], with dots if there are more.
///
/// ```
/// assert_eq!(maxtile_boards::text::excerpt("정답은 8", 2), "정답...");
/// ```
pub fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// Such as `2 2 / 4 0`.
pub fn in_one_line(board: &Board) -> String {
    Vec::from_iter(board.to_string().lines().skip(1)).join(" / ")
}
