//! A benchmark as a page.

use maud::{Markup, PreEscaped, html};
use maxtile_render::page;

use super::winners::Map;
use super::{charts, sentences, tables};
use crate::results::Results;

/// The winners and the standings, then the charts, and the tables folded away.
pub fn page(results: &Results, baseline: Option<&Results>) -> String {
    let content = html! {
        style { (PreEscaped(include_str!("page.css"))) }
        @for alert in sentences::alerts(results, baseline) { p.finding { (alert) } }
        @for violation in &results.violations { pre.scrolls { (violation) } }
        (winners(results))
        @for warning in sentences::warnings(results, baseline) {
            p.warning { strong { "Warning: " } (warning) }
        }
        @if !results.measurements.is_empty() { (figures(results, baseline)) }
    };
    page::page("maxtile bench", content)
}

fn winners(results: &Results) -> Markup {
    let maps = Map::all(results);
    html! {
        @if !maps.is_empty() {
            h2 { "Who wins where" }
            p.key {
                "Each square is a " dfn { "workload" } ": a few boards of one family and side N, searched to K moves. "
                "\"By 2.00×\" says that the next contestant takes twice as long. A " dfn { "node" } " is a board that a search visits."
            }
            div.charts {
                @for map in &maps {
                    div.map {
                        (charts::winners(results, map))
                        ul { @for sentence in map.sentences().into_iter().chain(map.why()) { li { (sentence) } } }
                    }
                }
            }
            @for sentence in sentences::choosers(results) { p { (sentence) } }
        }
    }
}

fn figures(results: &Results, baseline: Option<&Results>) -> Markup {
    let growth = charts::growth(results);
    html! {
        h2 { "Over all workloads" }
        p.finding { (sentences::overall(results)) }
        @if let Some(chart) = charts::standings(results) { div.overall { (chart) } }
        (tables::standings(results).html())
        p.key {
            "The " dfn { "rank" } " is 1, plus the number of contestants that are clearly ahead: they run out of time less often, or are faster beyond the noise. The "
            dfn { "ratio" } " is a contestant's time over the first one's, as a geometric mean over the workloads that both finished. Its "
            dfn { "range" } " runs from the fast rounds to the slow ones. "
            dfn { "Memory" } " is the most that a whole process took. A program's time includes its start-up."
        }
        @if let Some(changes) = tables::changes(results, baseline) {
            h2 { "Changes from the baseline" }
            div.changes { (changes.html()) }
        }
        @if !growth.is_empty() {
            h2 { "How the time grows" }
            p.key { "A point is the median time. Its whisker runs from the fastest round to the slowest." }
            div.charts { @for (_, chart) in growth { (chart) } }
        }
        h2 { "The figures" }
        details {
            summary { "Median times, side by side" }
            p.key { "For one board. ~ marks a large spread." }
            @for table in tables::medians(results) { (table.html()) }
        }
        details {
            summary { "Each workload in full" }
            p.key { "The " dfn { "spread" } " is half the range of the rounds, over their median. The nodes are those of all its boards." }
            @for table in tables::workloads(results, baseline) { (table.html()) }
        }
        p.key { (sentences::conditions(results)) }
    }
}
