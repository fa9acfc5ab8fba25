//! Views of the work that each solver does.

use maud::{Markup, html};
use maxtile_core::{Cut, Depth};
use maxtile_measure::{Comparison, Row};

use crate::chart::{self, Axes, Bar, Point, Series};
use crate::colour::Colour;
use crate::sheet::{BOLD, Sheet, aligned, or_none};
use crate::{page, units};

/// The table's hits have a column in the main sheet.
const CUTS: [Cut; 7] =
    [Cut::Still, Cut::LastMove, Cut::Doubling, Cut::Mass, Cut::Opposite, Cut::Axis, Cut::Lookahead];

pub(crate) fn comparison_summary(comparison: &Comparison) -> String {
    let side = comparison.board.side();
    let moves = match comparison.depth {
        Depth::Moves(moves) => units::moves(moves.into()),
        Depth::Unlimited => "unlimited moves".to_owned(),
    };
    let verdict = match comparison.rows().find(|row| row.solution.is_proven()) {
        _ if !comparison.agrees() => "THE SOLVERS DISAGREE".to_owned(),
        Some(row) => format!("all that finished answer {}", row.solution.tile()),
        None => "none finished".to_owned(),
    };
    format!("{side}×{side}, {moves}: {verdict}")
}

pub(crate) fn work(comparison: &Comparison) -> Sheet {
    let cells = |row: &Row| -> Vec<String> {
        vec![
            row.label.clone(),
            if row.solution.is_proven() {
                units::answer(&row.solution)
            } else {
                "timed out".to_owned()
            },
            units::count(row.counts.nodes),
            units::count(row.counts.slides),
            or_none(row.counts.cuts.get(&Cut::Seen).copied(), units::count),
            or_none(Some(row.counts.table_bytes as u64).filter(|&bytes| bytes > 0), units::bytes),
            units::seconds(row.elapsed.as_secs_f64()),
        ]
    };
    Sheet::new(
        ["solver", "answer", "nodes", "slides", "table hits", "peak table", "time"],
        comparison.rows().map(cells),
    )
}

pub(crate) fn cuts(comparison: &Comparison) -> Sheet {
    let cells = |row: &Row| -> Vec<String> {
        let counts = CUTS.map(|cut| or_none(row.counts.cuts.get(&cut).copied(), units::count));
        std::iter::once(row.label.clone()).chain(counts).collect()
    };
    let header = std::iter::once("cuts by reason").chain(CUTS.map(Cut::name));
    Sheet::new(header, comparison.rows().filter(|row| !row.counts.cuts.is_empty()).map(cells))
}

/// The work of each solver, and its cuts.
pub fn text(comparison: &Comparison) -> String {
    let (work, cuts) = (work(comparison), cuts(comparison));
    format!(
        "{BOLD}{}{BOLD:#}\n\n{}\n{}",
        comparison_summary(comparison),
        aligned(&[work]),
        aligned(&[cuts])
    )
}

/// The ladder, the nodes by depth, and the tables, for each comparison.
pub fn page(source: &str, comparisons: &[Comparison]) -> String {
    page::page(
        &format!("maxtile compare: {source}"),
        html! {
            @for comparison in comparisons {
                section {
                    h2 { (comparison_summary(comparison)) }
                    div.charts { (ladder(comparison)) (nodes_by_depth(comparison)) }
                    (work(comparison).html())
                    (cuts(comparison).html())
                }
            }
        },
    )
}

/// The time of each solver, as an SVG file of its own.
pub fn time_chart(title: &str, comparison: &Comparison) -> String {
    let bar = |row: &Row| -> Bar {
        let seconds = row.elapsed.as_secs_f64();
        Bar {
            name: row.label.clone(),
            colour: Colour::of(&row.label, []),
            range: None,
            value: seconds.max(1e-9),
            caption: units::seconds(seconds),
        }
    };
    chart::bars_file(
        title,
        "time",
        units::seconds,
        &comparison.solvers.iter().map(bar).collect::<Vec<Bar>>(),
    )
}

fn ladder(comparison: &Comparison) -> Markup {
    let bar = |row: &Row| -> Bar {
        let caption = format!(
            "{}{}",
            if row.solution.is_proven() { "" } else { "> " },
            units::count(row.counts.slides)
        );
        Bar {
            name: row.label.clone(),
            colour: Colour::of(&row.label, []),
            range: None,
            value: row.counts.slides.max(1) as f64,
            caption,
        }
    };
    chart::bars(
        "The ladder: slides, on a log scale",
        "slides",
        |slides| units::count(slides as u64),
        &comparison.ladder.iter().map(bar).collect::<Vec<Bar>>(),
    )
}

fn nodes_by_depth(comparison: &Comparison) -> Markup {
    let series = |row: &Row| -> Series {
        let visited = row.counts.nodes_by_depth.iter().enumerate().filter(|(_, nodes)| **nodes > 0);
        let name = if row.solution.is_proven() {
            row.label.clone()
        } else {
            format!("{} (timed out)", row.label)
        };
        Series {
            name,
            colour: Colour::of(&row.label, []),
            points: visited
                .map(|(depth, &nodes)| Point {
                    across: depth as f64,
                    value: nodes as f64,
                    range: None,
                })
                .collect(),
        }
    };
    let axes = Axes {
        across: "moves played",
        up: "nodes",
        across_is_logarithmic: false,
        label_value: |nodes| units::count(nodes.round() as u64),
    };
    chart::lines(
        "Nodes by depth",
        &axes,
        &comparison.solvers.iter().map(series).collect::<Vec<Series>>(),
    )
}
