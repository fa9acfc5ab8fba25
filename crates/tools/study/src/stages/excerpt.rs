//! Finds a statement or an item in formatted Rust by words of its first line, which outlast line numbers.

use std::ops::Range;

/// The lines, from 0, of the first statement or item whose first line has `start`, with the comments
/// and attributes above it. `one ... other` runs on to the end of the next one that has `other`.
pub fn lines(source: &str, start: &str) -> Option<Range<usize>> {
    let lines: Vec<&str> = source.lines().collect();
    let is_preamble = |line: &str| ["//", "#["].iter().any(|sign| line.trim().starts_with(sign));
    let find = |words: &str, from: usize| -> Option<usize> {
        (from..lines.len()).find(|&at| !is_preamble(lines[at]) && lines[at].contains(words))
    };
    let (one, other) = start.split_once(" ... ").unwrap_or((start, start));
    let first = find(one, 0)?;
    let last = find(other, first)?;

    let indent = |line: &str| line.len() - line.trim_start().len();
    let goes_on = |line: &&&str| -> bool {
        let is_bracket = line.trim().starts_with([')', ']', '}', '{']);
        line.is_empty() || indent(line) + usize::from(is_bracket) > indent(lines[last])
    };
    let rest = Vec::from_iter(lines[last + 1..].iter().take_while(goes_on));
    let below = rest.iter().rposition(|line| !line.is_empty()).map_or(0, |at| at + 1);
    let above = lines[..first].iter().rev().take_while(|line| is_preamble(line)).count();
    Some(first - above..last + 1 + below)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
// fn sum is not here.

/// Adds.
#[inline]
fn sum(
    one: u8,
) -> u8 {
    let two = 2;

    one + two
}

fn other() {}
";

    #[test]
    fn an_excerpt_is_whole_and_has_its_comments() {
        assert_eq!(lines(SOURCE, "fn sum"), Some(2..11));
        assert_eq!(lines(SOURCE, "let two"), Some(7..8));
        assert_eq!(lines(SOURCE, "let two ... one + two"), Some(7..10));
        assert_eq!(lines(SOURCE, "fn other ... fn sum"), None);
    }
}
