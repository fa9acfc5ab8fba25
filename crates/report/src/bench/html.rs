//! A benchmark as a page.

use maud::{Markup, html};
use maxtile_measure::bench::{Results, Workload};
use maxtile_text::printable;

use super::sheets;
use crate::chart::{self, Axes, Point, Series};
use crate::colour::Colour;
use crate::{page, units};

/// The standings, time against moves and against side for each family, and the tables.
pub fn page(results: &Results, baseline: Option<&Results>) -> String {
    let workloads = || results.measurements.iter().map(|measurement| &measurement.workload);
    let mut families: Vec<&str> = workloads().map(|workload| workload.family.as_str()).collect();
    families.dedup();
    let side = workloads().map(|workload| workload.side).max().unwrap_or_default();
    // Programs play one depth only, so the depth with the most measurements is theirs.
    let popularity =
        |moves: u8| -> usize { workloads().filter(|workload| workload.moves == moves).count() };
    let moves = workloads()
        .map(|workload| workload.moves)
        .max_by_key(|&moves| (popularity(moves), moves))
        .unwrap_or_default();

    page::page(
        "maxtile bench",
        html! {
            p { (sheets::summary(results).join(" ")) }
            (sheets::standings(results).html())
            @for family in families {
                div.charts {
                    (times(results, &format!("Time against K: {family}, N = {side}"), "moves, K", false, |workload| {
                        (workload.family == family && workload.side == side).then_some(workload.moves.into())
                    }))
                    (times(results, &format!("Time against N: {family}, K = {moves}"), "side, N", true, |workload| {
                        (workload.family == family && workload.moves == moves).then_some(workload.side as f64)
                    }))
                }
            }
            @for sheet in sheets::workloads(results, baseline) { (sheet.html()) }
        },
    )
}

/// The times on the workloads that `position` puts on the chart. K is an exponent, so only N needs a log axis.
fn times(
    results: &Results,
    title: &str,
    across: &str,
    across_is_logarithmic: bool,
    position: impl Fn(&Workload) -> Option<f64>,
) -> Markup {
    let standings = results.standings();
    let ranked = standings.iter().filter(|standing| standing.ratio.is_some());
    let series = ranked.map(|standing| {
        let own =
            results.measurements.iter().filter(|measurement| measurement.solver == standing.solver);
        let points = own.filter_map(|measurement| {
            Some(Point {
                across: position(&measurement.workload)?,
                value: measurement.seconds()?,
                range: None,
            })
        });
        Series {
            name: printable(standing.solver),
            colour: Colour::of(standing.solver, standings.iter().map(|other| other.solver)),
            points: points.collect(),
        }
    });
    chart::lines(
        title,
        &Axes {
            across,
            up: "time for one board",
            across_is_logarithmic,
            label_value: units::seconds,
        },
        &series.collect::<Vec<Series>>(),
    )
}
