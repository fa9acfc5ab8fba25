//! Verdicts as a page.

use maud::{Markup, PreEscaped, html};
use maxtile_text::{excerpt, printable};

use super::words::{Entry, LINE_LENGTH, sheet, tally};

const STYLE: &str = "section { border-top: 1px solid var(--rule); overflow-wrap: anywhere; }
pre { padding: 0.5rem; background: var(--gap); overflow-x: auto; }
summary { cursor: pointer; padding: 0.3rem 0; }";

/// The table, and then what there is to say of each program.
pub fn page(entries: &[Entry], moves: u8) -> String {
    let content = html! {
        style { (PreEscaped(STYLE)) }
        p { (tally(entries, moves)) " Time and memory are the largest of any test." }
        (sheet(entries).html())
        @for entry in entries.iter().filter(|entry| entry.has_details()) { (details(entry)) }
    };
    crate::page::page("Verdicts", content)
}

fn details(entry: &Entry) -> Markup {
    let Entry { program, judgement, .. } = entry;
    html! {
        section {
            h2 { (printable(program)) ": " (judgement.verdict.name()) }
            @if let Some(failure) = entry.failure() { p { (failure) } }
            @if let Some(rejection) = &judgement.rejection {
                @if let Some(location) = &rejection.run.location {
                    p { (printable(&location.to_string())) }
                    (block(&location.text))
                }
                details { summary { "The board" } (block(&rejection.board.to_string())) }
                @if !rejection.run.stderr.is_empty() {
                    details { summary { "Its standard error" } (block(&rejection.run.stderr)) }
                }
            }
            @if let Some(message) = &entry.compiler_message {
                (block(message))
            } @else {
                @for note in &judgement.notes { p { (printable(note)) } }
            }
            @if let Some(command) = &entry.explain_with {
                p { "To see why: " code { (printable(command)) } }
            }
        }
    }
}

fn block(text: &str) -> Markup {
    html! { pre tabindex="0" { @for line in text.lines() { (excerpt(line, LINE_LENGTH)) "\n" } } }
}
