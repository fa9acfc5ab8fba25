//! A checksum in each page, chart and table row, which shows later whether it was changed by hand.

use xxhash_rust::xxh3::xxh3_64;

const ATTRIBUTE: &str = "data-checksum=\"";

/// It starts with a letter, so that a spreadsheet does not take it for a number.
pub(crate) fn of(parts: &[impl AsRef<str>]) -> String {
    let text = Vec::from_iter(parts.iter().map(AsRef::as_ref)).join("\0");
    // Git may change a file's line ends.
    format!("x{:08x}", xxh3_64(text.replace('\r', "").as_bytes()) as u32)
}

/// Fills in the empty `data-checksum` attribute of `markup`.
pub(crate) fn filled_in(markup: &str) -> String {
    let (before, _, after) = split(markup).expect("the markup has the attribute");
    format!("{before}{ATTRIBUTE}{}\"{after}", of(&[before, after]))
}

/// Whether `markup` has a checksum that no longer fits it.
pub(crate) fn is_edited(markup: &str) -> bool {
    split(markup).is_some_and(|(before, checksum, after)| checksum != of(&[before, after]))
}

fn split(markup: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = markup.split_once(ATTRIBUTE)?;
    rest.split_once('"').map(|(checksum, after)| (before, checksum, after))
}
