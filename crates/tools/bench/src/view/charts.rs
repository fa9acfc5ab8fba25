//! The maps of the winners, the charts of growth, and every chart as a file.

use std::collections::BTreeSet;

use maxtile_boards::text::{excerpt, printable};
use maxtile_render::chart::{self, Axes, Chart, Point, Series, Square};
use maxtile_render::colour::Colour;
use maxtile_render::units;
use maxtile_study::compare::growth as growth_between;

use super::inexact::Accuracy;
use super::overall;
use super::why::Breakdown;
use super::winners::{Contest, Map};
use crate::measurement::Measurement;
use crate::results::Results;

/// Every chart as an SVG file: its name and its text.
pub fn files(results: &Results) -> Vec<(String, String)> {
    let maps = Map::all(results).into_iter();
    let maps = maps.map(|map| (format!("winners-{}", stem(map.family)), winners(results, &map)));
    let named = |name: &str, chart: Option<Chart>| Some((name.to_owned(), chart?));
    let breakdowns = Breakdown::all(results);
    let costs = ["nodes-and-cost", "nodes-and-cost-hardest"].into_iter().zip(&breakdowns);
    let charts = maps
        .chain(named("overall", overall::chart(results)))
        .chain(costs.filter_map(|(name, breakdown)| named(name, breakdown.chart())))
        .chain(named("right-answers", Accuracy::of(results).map(|accuracy| accuracy.chart())))
        .chain(growth(results));
    charts.map(|(name, chart)| (name + ".svg", chart.file())).collect()
}

/// A family's name, or `input` for the user's boards, whose own name may not suit a file.
fn stem(family: &str) -> &str {
    family.split(':').next().unwrap_or(family)
}

pub(super) fn winners(results: &Results, map: &Map<'_>) -> Chart {
    let square = |contest: Option<&Contest<'_>>| -> Square {
        let winners = contest.map_or(&[][..], |contest| &contest.winners);
        let remark = match (winners, contest.and_then(Contest::lead)) {
            ([], _) => "finished".to_owned(),
            ([_], None) => "alone".to_owned(),
            ([_], Some(lead)) => format!("by {}", units::ratio(lead)),
            ([_, other], _) => format!("ties with {}", printable(other)),
            ([_, others @ ..], _) => format!("ties with {} others", others.len()),
        };
        let colours = winners.iter().map(|name| Colour::of(name, results.contestants()));
        Square {
            colours: colours.collect(),
            name: printable(winners.first().unwrap_or(&"nobody")),
            remark,
        }
    };
    let rows =
        map.rows().map(|(depth, contests)| (depth, contests.into_iter().map(square).collect()));
    let title = format!("The fastest on {} boards", excerpt(map.family, 28));
    chart::grid(&title, &map.columns(), &Vec::from_iter(rows))
}

/// For each family, time and nodes against the moves, and time against the side, wherever those vary.
/// Each chart comes with a name for its file.
pub(super) fn growth(results: &Results) -> Vec<(String, Chart)> {
    let families =
        results.measurements.chunk_by(|one, next| one.workload.family == next.workload.family);
    let mut charts: Vec<(String, Option<Chart>)> = Vec::new();
    for rows in families {
        let family = &rows[0].workload.family;
        let (name, stem) = (excerpt(family, 28), stem(family));
        let timed = || rows.iter().filter(|each| each.seconds().is_some());
        // Each contestant's largest side, so that one that takes only small boards is on a chart too.
        let largest = |solver: &str| {
            timed().filter(|each| each.solver == solver).map(|each| each.workload.side).max()
        };
        let sides = BTreeSet::from_iter(results.contestants().into_iter().filter_map(largest));
        for (index, &side) in sides.iter().rev().enumerate() {
            let here = Vec::from_iter(timed().filter(|each| each.workload.side == side));
            let suffix = if index == 0 { String::new() } else { format!("-{side}") };
            for (plot, what) in [(Plot::TimeByMoves, "Time"), (Plot::NodesByMoves, "Nodes")] {
                let chart =
                    plot.chart(results, &format!("{what} against K: {name}, N = {side}"), &here);
                charts.push((format!("{}-by-moves-{stem}{suffix}", what.to_lowercase()), chart));
            }
        }
        // Programs play one depth only, and slow solvers drop out: take the depth with most times.
        let at = |moves: u8| timed().filter(move |each| each.workload.moves == moves);
        let moves = timed()
            .map(|each| each.workload.moves)
            .max_by_key(|&moves| (at(moves).count(), moves))
            .unwrap_or_default();
        let chart = Plot::TimeBySide.chart(
            results,
            &format!("Time against N: {name}, K = {moves}"),
            &Vec::from_iter(at(moves)),
        );
        charts.push((format!("time-by-side-{stem}"), chart));
    }
    charts.into_iter().filter_map(|(name, chart)| Some((name, chart?))).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Plot {
    TimeByMoves,
    NodesByMoves,
    TimeBySide,
}

impl Plot {
    /// `None` if `rows` make no line.
    fn chart(self, results: &Results, title: &str, rows: &[&Measurement]) -> Option<Chart> {
        let series = results.contestants().into_iter().map(|solver| {
            let own = Vec::from_iter(rows.iter().filter(|each| each.solver == solver));
            let nodes = |each: &&&Measurement| Some((each.workload.moves, each.nodes?));
            let ends = own.first().and_then(nodes).zip(own.last().and_then(nodes));
            let ends = ends.filter(|_| self == Plot::NodesByMoves && own.len() > 1);
            let factor = ends.map(|(first, last)| {
                format!(": {} a move, on average", units::ratio(growth_between(first, last)))
            });
            Series {
                name: printable(solver) + &factor.unwrap_or_default(),
                colour: Colour::of(solver, results.contestants()),
                points: own.iter().filter_map(|each| self.point(each)).collect(),
            }
        });
        let series = Vec::from_iter(series.filter(|series| !series.points.is_empty()));
        let times = Axes {
            across: "moves, K",
            up: "time for one board",
            across_is_logarithmic: false,
            label_value: units::seconds,
        };
        // K is an exponent, so only N needs a logarithmic axis.
        let axes = match self {
            Plot::TimeByMoves => times,
            Plot::NodesByMoves => {
                Axes { up: "nodes for one board", label_value: units::whole_number, ..times }
            }
            Plot::TimeBySide => Axes { across: "side, N", across_is_logarithmic: true, ..times },
        };
        series
            .iter()
            .any(|series| series.points.len() > 1)
            .then(|| chart::lines(title, &axes, &series))
    }

    fn point(self, row: &Measurement) -> Option<Point> {
        let across = if self == Plot::TimeBySide {
            row.workload.side as f64
        } else {
            row.workload.moves.into()
        };
        Some(match self {
            Plot::NodesByMoves => Point { across, value: row.nodes_per_board()?, range: None },
            _ => Point { across, value: row.seconds()?, range: row.range() },
        })
    }
}
