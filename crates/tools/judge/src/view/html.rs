//! Verdicts as a page.

use maud::{Markup, PreEscaped, html};
use maxtile_boards::text::{excerpt, printable};

use super::words::{Entry, LINE_LENGTH, NotJudged, about_scores, table, tally};

const STYLE: &str = "section { border-top: 1px solid var(--rule); overflow-wrap: anywhere; }
pre { padding: 0.5rem; background: var(--gap); overflow-x: auto; }
summary { cursor: pointer; padding: 0.3rem 0; }
ul { margin: 0 0 0.5rem; }";

const LONG_LIST: usize = 20;

/// The table, what was not judged, and then what there is to say of each program.
pub fn page(entries: &[Entry], not_judged: &[NotJudged], moves: u8) -> String {
    let content = html! {
        style { (PreEscaped(STYLE)) }
        p { (tally(entries, moves)) " Time and memory are the largest of any test." }
        @if let Some(sentence) = about_scores(entries) { p { (sentence) } }
        (table(entries).html())
        @if !not_judged.is_empty() {
            section { h2 { "Not judged" } @for group in not_judged { (list(group)) } }
        }
        @for entry in entries.iter().filter(|entry| entry.has_details()) { (details(entry)) }
    };
    maxtile_render::page::page("Verdicts", content)
}

/// A long list starts folded, so that the verdicts below it stay within reach.
fn list(NotJudged { reason, names }: &NotJudged) -> Markup {
    html! {
        details open[names.len() <= LONG_LIST] {
            summary { (printable(reason)) " (" (names.len()) ")" }
            ul { @for name in names { li { (printable(name)) } } }
        }
    }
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
