//! Words that several views share.

use crate::units;

/// What a terminal's line may take.
pub const COLUMNS: usize = 100;

/// `1 board`, or `1,365 boards`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", units::count(count), if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// A paragraph in lines that fit a terminal.
pub fn wrapped(paragraph: &str) -> String {
    textwrap::fill(paragraph, COLUMNS) + "\n"
}
