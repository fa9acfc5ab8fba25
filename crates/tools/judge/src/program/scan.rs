//! Tells a source's code from its comments and strings. It is rough, since a compiler has the last word.

/// A source without its comments.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    /// With a space for each comment and string.
    pub(crate) code: String,
    /// What stands between quotes on one line, with `\\` read as one backslash.
    pub(crate) strings: Vec<String>,
}

impl Scan {
    pub(crate) fn of(mut text: &str, line_comment: &str) -> Scan {
        let mut scan = Scan::default();
        while let Some(next) = text.chars().next() {
            let (kept, rest) = if text.starts_with(line_comment) {
                (' ', text.split_once('\n').unwrap_or_default().1)
            } else if line_comment == "//" && text.starts_with("/*") {
                (' ', text[2..].split_once("*/").unwrap_or_default().1)
            } else if let Some((string, rest)) = quoted(text) {
                scan.strings.push(string.replace("\\\\", "\\"));
                (' ', rest)
            } else {
                (next, &text[next.len_utf8()..])
            };
            scan.code.push(kept);
            text = rest;
        }
        scan
    }
}

/// The string with which `text` starts, and what follows it.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| "\"'`".contains(*first))?;
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\n') => return None,
            (_, '\\') => drop(characters.next()),
            (at, character) if character == quote => return Some((&text[1..at], &text[at + 1..])),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_each_other() {
        let scan = Scan::of("a/*\"x\"*/b\"//\\\"\"c// 'y'\nd'e\n'f\\\\g'", "//");
        assert_eq!(scan.code, "a b c d'e\n ");
        assert_eq!(scan.strings, ["//\\\"", "f\\g"]);
        assert_eq!(Scan::of("n // 2, 'a' # 'b'", "#").strings, ["a"]);
    }
}
