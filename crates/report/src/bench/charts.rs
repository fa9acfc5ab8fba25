//! The charts of a benchmark. A whisker spans the rounds.

use maud::Markup;
use maxtile_measure::bench::{Results, Workload};
use maxtile_text::{excerpt, printable};

use crate::chart::{self, Axes, Bar, Point, Series};
use crate::colour::Colour;
use crate::units;

/// Sixteen characters fit before a bar. Names differ at either end, so the middle goes.
fn bar_name(name: &str) -> String {
    let name: Vec<char> = printable(name).chars().collect();
    let cut = || [&name[..7], &['…'], &name[name.len() - 8..]].concat();
    String::from_iter(if name.len() > 16 { cut() } else { name })
}

/// Each ranked contestant's ratio to the fastest, if there are two to compare.
pub(super) fn standings(results: &Results) -> Option<Markup> {
    let bars = results.standings().into_iter().filter_map(|standing| {
        Some(Bar {
            name: bar_name(standing.solver),
            colour: Colour::of(standing.solver, results.contestants()),
            value: standing.ratio?,
            range: standing.range,
            caption: units::ratio(standing.ratio?),
        })
    });
    let bars: Vec<Bar> = bars.collect();
    let tick = |ratio: f64| -> String { format!("{ratio}×") };
    (bars.len() > 1)
        .then(|| chart::bars("Overall: shorter is faster", "time over the fastest", tick, &bars))
}

/// Time against moves and against side, for each family that has more than one of them.
pub(super) fn growth(results: &Results) -> Vec<Markup> {
    let workloads = || results.measurements.iter().map(|measurement| &measurement.workload);
    let mut families: Vec<&str> = workloads().map(|workload| workload.family.as_str()).collect();
    families.dedup();
    let charts = families.into_iter().map(|family| {
        let own = || workloads().filter(move |workload| workload.family == family);
        let side = own().map(|workload| workload.side).max().unwrap_or_default();
        // Programs play one depth only, so the depth with the most measurements is theirs.
        let popularity = |moves: u8| own().filter(|workload| workload.moves == moves).count();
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
        (against_moves, against_side)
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
) -> Option<Markup> {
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
