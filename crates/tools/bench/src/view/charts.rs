//! The charts of a benchmark. A whisker spans the rounds.

use maxtile_boards::text::{excerpt, printable};
use maxtile_render::chart::{self, Axes, Bar, Chart, Point, Series, Square};
use maxtile_render::colour::Colour;
use maxtile_render::units;

use super::winners::{Contest, Map};
use crate::results::Results;
use crate::workload::Workload;

/// Every chart as an SVG file: its name and its text.
pub fn files(results: &Results) -> Vec<(String, String)> {
    let maps = Map::all(results).into_iter();
    let maps = maps.map(|map| (format!("winners-{}", stem(map.family)), winners(results, &map)));
    let overall = standings(results).map(|chart| ("overall".to_owned(), chart));
    let charts = maps.chain(overall).chain(growth(results));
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

/// Each ranked contestant's ratio to the first, if there are two to compare.
pub(super) fn standings(results: &Results) -> Option<Chart> {
    let bars = results.standings().into_iter().filter_map(|standing| {
        Some(Bar {
            name: printable(standing.solver),
            colour: Colour::of(standing.solver, results.contestants()),
            value: standing.ratio?,
            range: standing.range,
            caption: units::ratio(standing.ratio?),
        })
    });
    let bars: Vec<Bar> = bars.collect();
    let tick = |ratio: f64| -> String { format!("{ratio}×") };
    (bars.len() > 1).then(|| {
        chart::bars("Overall: shorter is faster", "time over the first one's", tick, &bars)
    })
}

/// Time against moves and against side, for each family that has more than one of them. Each
/// chart comes with a name for its file.
pub(super) fn growth(results: &Results) -> Vec<(String, Chart)> {
    let workloads = || results.measurements.iter().map(|measurement| &measurement.workload);
    let mut families: Vec<&str> = workloads().map(|workload| workload.family.as_str()).collect();
    families.dedup();
    let charts = families.into_iter().map(|family| {
        let own = || workloads().filter(move |workload| workload.family == family);
        let side = own().map(|workload| workload.side).max().unwrap_or_default();
        // Programs play one depth only, and slow solvers drop out: take the depth with most times.
        let timed = || results.measurements.iter().filter(|each| each.seconds().is_some());
        let timed = || timed().map(|each| &each.workload).filter(|each| each.family == family);
        let popularity = |moves: u8| timed().filter(|workload| workload.moves == moves).count();
        let moves = own().map(|workload| workload.moves);
        let moves = moves.max_by_key(|&moves| (popularity(moves), moves)).unwrap_or_default();
        let name = excerpt(family, 28);
        // K is an exponent, so only N needs a logarithmic axis.
        let against_moves = times(
            results,
            &format!("Time against K: {name}, N = {side}"),
            "moves, K",
            false,
            |each| (each.family == family && each.side == side).then_some(each.moves.into()),
        );
        let against_side = times(
            results,
            &format!("Time against N: {name}, K = {moves}"),
            "side, N",
            true,
            |each| (each.family == family && each.moves == moves).then_some(each.side as f64),
        );
        let named = |by: &str, chart: Chart| (format!("time-by-{by}-{}", stem(family)), chart);
        (
            against_moves.map(|chart| named("moves", chart)),
            against_side.map(|chart| named("side", chart)),
        )
    });
    let (against_moves, against_side): (Vec<_>, Vec<_>) = charts.unzip();
    against_moves.into_iter().chain(against_side).flatten().collect()
}

/// The times on the workloads that `position` puts on the chart, if they make any line.
fn times(
    results: &Results,
    title: &str,
    across: &str,
    across_is_logarithmic: bool,
    position: impl Fn(&Workload) -> Option<f64>,
) -> Option<Chart> {
    let series = results.contestants().into_iter().map(|name| {
        let points = results.of(name).filter_map(|each| {
            let (across, value) = (position(&each.workload)?, each.seconds()?);
            Some(Point { across, value, range: each.range() })
        });
        let colour = Colour::of(name, results.contestants());
        Series { name: printable(name), colour, points: points.collect() }
    });
    let series: Vec<Series> = series.filter(|series| !series.points.is_empty()).collect();
    let up = "time for one board";
    let axes = Axes { across, up, across_is_logarithmic, label_value: units::seconds };
    series.iter().any(|series| series.points.len() > 1).then(|| chart::lines(title, &axes, &series))
}
