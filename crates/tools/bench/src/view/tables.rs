//! The tables that have every workload.

use maxtile_boards::text::printable;
use maxtile_render::table::{Table, or_none};
use maxtile_render::units;

use super::changes;
use super::inexact::share;
use super::sentences::{is_noisy, spread};
use super::winners::{Contest, Map};
use crate::measurement::{Measurement, Status};
use crate::results::Results;

pub(super) const TIMES_KEY: &str = "The time for one board, in the fastest of several rounds. ~ marks a time that no other round confirmed.";

/// A heading, and the figure under it.
type Column<'a> = (&'a str, &'a dyn Fn(&Measurement) -> Option<String>);

pub(super) fn status(status: Status) -> &'static str {
    match status {
        Status::Ok => "ok",
        Status::Timeout => "timed out",
        Status::Unsupported => "declined",
        Status::Crash => "CRASHED",
        Status::WrongAnswer => "WRONG ANSWER",
    }
}

/// Two runs of one process differ by some hundred KiB.
pub(super) fn search_memory(bytes: u64) -> String {
    if bytes < 1 << 20 { "< 1 MiB".to_owned() } else { units::bytes(bytes) }
}

fn time(measurement: &Measurement) -> String {
    let mark = if is_noisy(measurement) { "~" } else { "" };
    let time = measurement.seconds().map(|seconds| format!("{mark}{}", units::seconds(seconds)));
    time.unwrap_or_else(|| status(measurement.status).to_owned())
}

pub(super) fn winners(map: &Map<'_>) -> Table {
    let cell = |contest: &Contest<'_>| -> String {
        let lead = contest.lead().map_or(String::new(), |lead| format!(" {}", units::ratio(lead)));
        printable(&contest.winners.join(" = ")) + &lead
    };
    let rows = map.rows().map(|(depth, contests)| {
        [depth].into_iter().chain(contests.into_iter().map(|each| or_none(each, cell))).collect()
    });
    let header = [vec![printable(map.family)], map.columns()].concat();
    Table { header, rows: rows.collect() }
}

pub(super) fn times(results: &Results) -> Vec<Table> {
    side_by_side(results, 6, time)
}

/// A row for each workload. The contestants are dealt evenly to tables of at most `most_abreast`,
/// which is what fits the page and 100 columns of a terminal.
pub(super) fn side_by_side(
    results: &Results,
    most_abreast: usize,
    cell: impl Fn(&Measurement) -> String,
) -> Vec<Table> {
    let table = |contestants: &[&str]| -> Table {
        let rows = results.by_workload().filter_map(|group| {
            let of = |name: &&str| group.iter().find(|measurement| measurement.solver == *name);
            contestants.iter().find_map(of)?;
            let cells = contestants.iter().map(|name| or_none(of(name), &cell));
            Some([printable(&group[0].workload.to_string())].into_iter().chain(cells).collect())
        });
        let names: Vec<String> = contestants.iter().map(|name| printable(name)).collect();
        Table::new(["workload"].into_iter().chain(names.iter().map(String::as_str)), rows)
    };
    let names = results.contestants();
    let abreast = names.len().div_ceil(names.len().div_ceil(most_abreast).max(1)).max(1);
    names.chunks(abreast).map(table).collect()
}

/// One table for each workload, with the columns that anyone has a figure for.
pub(super) fn workloads(results: &Results, baseline: Option<&Results>) -> Vec<Table> {
    let columns: [Column<'_>; 10] = [
        ("time", &|each| Some(time(each))),
        ("spread", &|each| each.spread().map(spread)),
        ("ratio", &|each| results.ratio(each).map(units::ratio)),
        ("worst", &|each| each.worst_seconds.map(units::seconds)),
        ("nodes", &|each| each.nodes.map(units::count)),
        ("right", &|each| each.right.map(share)),
        ("memory", &|each| each.search_memory().map(search_memory)),
        ("start-up", &|each| each.startup_seconds().map(units::seconds)),
        ("search", &|each| {
            each.startup_seconds()
                .and(each.search_seconds())
                .filter(|&seconds| seconds > 0.0)
                .map(units::seconds)
        }),
        ("baseline", &|each| results.change(each, baseline?).map(changes::in_full)),
    ];
    let is_used =
        |(_, figure): &&Column<'_>| results.measurements.iter().any(|each| figure(each).is_some());
    let columns = Vec::from_iter(columns.iter().filter(is_used));
    let table = |group: &[Measurement]| -> Table {
        let title = printable(&group[0].workload.to_string());
        let rows = group.iter().map(|each| {
            let figures = columns.iter().map(|(_, figure)| or_none(figure(each), |figure| figure));
            [printable(&each.solver)].into_iter().chain(figures).collect()
        });
        Table::new([title.as_str()].into_iter().chain(columns.iter().map(|column| column.0)), rows)
    };
    results.by_workload().map(table).collect()
}
