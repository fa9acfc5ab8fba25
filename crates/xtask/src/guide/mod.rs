//! Makes the blocks of code and output in `docs/guide`. Each follows a comment that says where it comes from.

mod blocks;
#[cfg(test)]
mod tests;

use std::{fs, io};

use crate::repository::{path, read};

/// The file name and the text of each chapter, in the order of the contents.
fn chapters() -> Vec<(String, String)> {
    let contents = read("docs/guide/SUMMARY.md");
    let names = contents.lines().filter_map(|line| line.split_once("](")?.1.strip_suffix(')'));
    names.map(|name| (name.to_owned(), read(&format!("docs/guide/{name}")))).collect()
}

/// `text` with each fenced block made anew from the comment above it.
fn refreshed(text: &str) -> String {
    let (mut fresh, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        assert!(!["```text", "```rust"].contains(&line), "a block has no source, after:\n{fresh}");
        fresh += &format!("{line}\n");
        if let Some(comment) = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"))
        {
            assert!(
                lines.next().is_some_and(|line| line.starts_with("```")),
                "{line} has no block"
            );
            lines.find(|&line| line == "```");
            fresh += &blocks::make(comment).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
    }
    fresh
}

pub(crate) fn run() -> io::Result<()> {
    let rewrite = |(name, text): (String, String)| {
        fs::write(path(&format!("docs/guide/{name}")), refreshed(&text))
    };
    chapters().into_iter().try_for_each(rewrite)
}
