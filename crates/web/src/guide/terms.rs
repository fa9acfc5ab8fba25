//! Every term of the glossary is explained where the guide first uses it. A term is explained where
//! it stands in bold, and its entry links to that chapter.

use super::chapters;

/// The sentences of a chapter, in lower case: no blocks, no code and no addresses. Headings and the link
/// to the next chapter may name a term that is about to be explained.
fn prose(chapter: &str) -> String {
    let outside = |text: &str, fence: &str| -> String { text.split(fence).step_by(2).collect() };
    let text = outside(&outside(chapter, "```"), "`").to_lowercase();
    let lines = text
        .lines()
        .filter(|line| !["#", "<!--", "next: "].iter().any(|start| line.starts_with(start)));
    let text = Vec::from_iter(lines).join(" ");
    let mut parts = text.split("](");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| {
        text + part.split_once(')').map_or(part, |(_, rest)| rest)
    })
}

/// The text before the first use of `term`, as a word or its plural.
fn before_first_use<'a>(text: &'a str, term: &str) -> Option<&'a str> {
    let is_word = |&at: &usize| -> bool {
        let after = &text[at + term.len()..];
        let after =
            ["es", "s"].iter().find_map(|ending| after.strip_prefix(ending)).unwrap_or(after);
        !text[..at].ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    };
    text.match_indices(term).map(|(at, _)| at).find(is_word).map(|at| &text[..at])
}

#[test]
fn every_term_is_explained_where_it_first_appears() {
    let mut chapters = chapters();
    let (_, glossary) = chapters.pop().unwrap();
    let entries = Vec::from_iter(
        glossary.lines().filter_map(|line| line.strip_prefix("| [")?.split_once("](")),
    );
    assert!(entries.len() > 30 && entries.is_sorted_by_key(|(term, _)| term.to_lowercase()));
    let mut faults = Vec::new();
    for (term, link) in entries {
        let first_use = chapters.iter().find_map(|(name, text)| {
            Some((name, before_first_use(&prose(text), &term.to_lowercase())?.to_owned()))
        });
        let (name, before) = first_use.unwrap_or_else(|| panic!("{term} is never used"));
        let is_bold = before.matches("**").count() % 2 == 1;
        if !is_bold || !link.starts_with(name) {
            let words = Vec::from_iter(before.split(' '));
            faults.push(format!(
                "{term}, in {name}, after: {}",
                words[words.len().saturating_sub(8)..].join(" ")
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
