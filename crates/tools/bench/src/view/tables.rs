//! The tables of a benchmark.

use maxtile_boards::text::printable;
use maxtile_render::table::{Table, or_none};
use maxtile_render::units;

use super::sentences::{is_noisy, spread};
use super::winners::{Contest, Map};
use crate::measurement::{Change, Measurement, Status};
use crate::results::Results;
use crate::standings::Standing;

/// So many contestants fit the page, and 100 columns of a terminal.
const MOST_ABREAST: usize = 6;

fn status(status: Status) -> &'static str {
    match status {
        Status::Ok => "ok",
        Status::Timeout => "timed out",
        Status::Unsupported => "declined",
        Status::Crash => "CRASHED",
        _ => "WRONG ANSWER",
    }
}

fn time(measurement: &Measurement) -> String {
    measurement.seconds().map_or_else(|| status(measurement.status).to_owned(), units::seconds)
}

fn change(change: Change) -> String {
    match (change.real, change.ratio > 1.0) {
        (false, _) => "within noise".to_owned(),
        (true, true) => format!("{} slower", units::ratio(change.ratio)),
        (true, false) => format!("{} faster", units::ratio(1.0 / change.ratio)),
    }
}

fn has_programs(results: &Results) -> bool {
    results.measurements.iter().any(|measurement| measurement.startup_seconds().is_some())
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

pub(super) fn standings(results: &Results) -> Table {
    let (standings, has_programs) = (results.standings(), has_programs(results));
    let row = |standing: &Standing<'_>| -> Vec<String> {
        let own = || results.of(standing.solver);
        let is_shared = standings.iter().filter(|other| other.place == standing.place).count() > 1;
        let range = |(fast, slow)| format!("{}–{}", units::ratio(fast), units::ratio(slow));
        let mut cells = vec![
            printable(standing.solver),
            or_none(standing.place, |place| format!("{}{place}", if is_shared { "=" } else { "" })),
            or_none(standing.ratio, units::ratio),
            or_none(standing.range, range),
            format!("{} of {}", own().filter_map(Measurement::seconds).count(), own().count()),
            or_none(own().filter_map(|each| each.peak_memory).max(), units::bytes),
        ];
        let startup = own().filter_map(Measurement::startup_seconds).reduce(f64::min);
        cells.extend(has_programs.then(|| or_none(startup, units::seconds)));
        cells.push(status(standing.status).to_owned());
        cells
    };
    let header = ["overall", "rank", "ratio", "range", "finished", "memory"].into_iter();
    let header = header.chain(has_programs.then_some("start-up")).chain(["status"]);
    Table::new(header, standings.iter().map(row))
}

/// The medians, with a row for each workload. Many contestants are dealt evenly to several tables.
pub(super) fn medians(results: &Results) -> Vec<Table> {
    let names = results.contestants();
    let abreast = names.len().div_ceil(names.len().div_ceil(MOST_ABREAST).max(1)).max(1);
    names.chunks(abreast).map(|names| medians_of(results, names)).collect()
}

fn medians_of(results: &Results, contestants: &[&str]) -> Table {
    let marked = |measurement: &Measurement| -> String {
        format!("{}{}", if is_noisy(measurement) { "~" } else { "" }, time(measurement))
    };
    let rows = results.by_workload().filter_map(|group| {
        let of = |name: &&str| group.iter().find(|measurement| measurement.solver == *name);
        contestants.iter().find_map(of)?;
        let cells = contestants.iter().map(|name| or_none(of(name), marked));
        Some([printable(&group[0].workload.to_string())].into_iter().chain(cells).collect())
    });
    let names: Vec<String> = contestants.iter().map(|name| printable(name)).collect();
    Table::new(["workload"].into_iter().chain(names.iter().map(String::as_str)), rows)
}

/// The times that really differ from the baseline's, if any do.
pub(super) fn changes(results: &Results, baseline: Option<&Results>) -> Option<Table> {
    let rows = results.measurements.iter().filter_map(|each| {
        let real = results.change(each, baseline?).filter(|change| change.real)?;
        let name = printable(&format!("{} on {}", each.solver, each.workload));
        Some(vec![name, time(each), change(real)])
    });
    Some(Table::new(["changed", "median", "baseline"], rows)).filter(|table| !table.rows.is_empty())
}

/// One table for each workload.
pub(super) fn workloads(results: &Results, baseline: Option<&Results>) -> Vec<Table> {
    let has_programs = has_programs(results);
    let cells = |measurement: &Measurement| -> Vec<String> {
        let mut cells = vec![
            printable(&measurement.solver),
            time(measurement),
            or_none(measurement.spread(), spread),
            or_none(results.ratio(measurement), units::ratio),
            or_none(measurement.nodes, units::count),
            or_none(measurement.peak_memory, units::bytes),
        ];
        if has_programs {
            let search = measurement.search_seconds().filter(|&seconds| seconds > 0.0);
            cells.push(or_none(measurement.startup_seconds(), units::seconds));
            cells.push(or_none(search, units::seconds));
        }
        cells.extend(baseline.map(|old| or_none(results.change(measurement, old), change)));
        cells
    };
    let table = |group: &[Measurement]| -> Table {
        let title = printable(&group[0].workload.to_string());
        let mut header = vec![title.as_str(), "median", "spread", "ratio", "nodes", "memory"];
        header.extend(["start-up", "search"].into_iter().filter(|_| has_programs));
        header.extend(baseline.map(|_| "baseline"));
        Table::new(header, group.iter().map(cells))
    };
    results.by_workload().map(table).collect()
}
