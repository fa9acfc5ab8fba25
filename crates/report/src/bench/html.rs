//! A benchmark as a page.

use maud::{Markup, PreEscaped, html};
use maxtile_measure::bench::Results;

use super::{charts, sentences, sheets};
use crate::page;

/// The contestants side by side in one table of medians, which then fits the page's width.
const ABREAST: usize = 6;

/// The finding and the standings, then the charts, and the tables folded away.
pub fn page(results: &Results, baseline: Option<&Results>) -> String {
    let content = html! {
        style { (PreEscaped(include_str!("page.css"))) }
        @for finding in sentences::findings(results, baseline) { p.finding { (finding) } }
        @for warning in sentences::warnings(results, baseline) {
            p.warning { strong { "Warning: " } (warning) }
        }
        @if !results.measurements.is_empty() { (figures(results, baseline)) }
    };
    page::page("maxtile bench", content)
}

fn figures(results: &Results, baseline: Option<&Results>) -> Markup {
    let growth = charts::growth(results);
    html! {
        @if let Some(chart) = charts::standings(results) { div.overall { (chart) } }
        (sheets::standings(results).html())
        p.key {
            "A " dfn { "workload" } " is a few boards of one family and side N, searched to K moves. The "
            dfn { "ratio" } " is a contestant's time over the fastest one's, as a geometric mean over the workloads. Its "
            dfn { "range" } " runs from the fast rounds to the slow ones. Contestants that cannot be told apart share a rank, marked =. "
            dfn { "Memory" } " is the most that a whole process took. A program's time includes its start-up."
        }
        @if let Some(changes) = sheets::changes(results, baseline) {
            h2 { "Changes from the baseline" }
            div.changes { (changes.html()) }
        }
        @if !growth.is_empty() {
            h2 { "How the time grows" }
            p.key { "A point is the median time on one thread. Its whisker runs from the fastest round to the slowest." }
            div.charts { @for chart in growth { (chart) } }
        }
        h2 { "The figures" }
        details {
            summary { "Median times, side by side" }
            p.key { "For one board, on one thread. ~ marks a large spread." }
            @for names in results.contestants().chunks(ABREAST) { (sheets::medians(results, names).html()) }
        }
        details {
            summary { "Each workload in full" }
            p.key { "The " dfn { "spread" } " is half the range of the rounds, over their median." }
            @for sheet in sheets::workloads(results, baseline) { (sheet.html()) }
        }
        p.key { (sentences::conditions(results)) }
    }
}
