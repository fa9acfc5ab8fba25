//! The tables and sentences of a benchmark.

use maxtile_measure::bench::{Measurement, Results, Status};
use maxtile_text::printable;

use crate::sheet::{Sheet, or_none};
use crate::units;

pub(super) fn summary(results: &Results) -> [String; 2] {
    let Results { cpu, kernel, seed, boards, .. } = results;
    [
        "Time for one board, on one thread.".to_owned(),
        format!("CPU: {cpu}. Kernel: {kernel}. Seed: {seed}. Boards in a workload: {boards}."),
    ]
}

fn status(status: Status) -> &'static str {
    match status {
        Status::Ok => "ok",
        Status::Timeout => "timed out",
        Status::Crash => "CRASHED",
        _ => "WRONG ANSWER",
    }
}

pub(super) fn standings(results: &Results) -> Sheet {
    let standings = results.standings();
    let rows = standings.iter().enumerate().map(|(place, standing)| {
        let rank = or_none(standing.ratio, |_| (place + 1).to_string());
        vec![
            printable(standing.solver),
            rank,
            or_none(standing.ratio, units::ratio),
            status(standing.status).to_owned(),
        ]
    });
    Sheet::new(["overall", "rank", "ratio", "status"], rows)
}

/// One sheet for each workload.
pub(super) fn workloads(results: &Results, baseline: Option<&Results>) -> Vec<Sheet> {
    let has_programs =
        results.measurements.iter().any(|measurement| measurement.startup_seconds().is_some());
    let cells = |measurement: &Measurement| -> Vec<String> {
        let mut cells = vec![
            printable(&measurement.solver),
            measurement
                .seconds()
                .map_or_else(|| status(measurement.status).to_owned(), units::seconds),
            or_none(measurement.spread(), |spread| format!("±{:.0}%", 100.0 * spread)),
            or_none(results.ratio(measurement), units::ratio),
            or_none(measurement.peak_memory, units::bytes),
        ];
        if has_programs {
            cells.push(or_none(measurement.startup_seconds(), units::seconds));
            cells.push(or_none(
                measurement.search_seconds().filter(|&seconds| seconds > 0.0),
                units::seconds,
            ));
        }
        cells.extend(baseline.map(|baseline| {
            or_none(measurement.change_from(baseline), |change| {
                match (change.real, change.ratio > 1.0) {
                    (false, _) => "within noise".to_owned(),
                    (true, true) => format!("{} slower", units::ratio(change.ratio)),
                    (true, false) => format!("{} faster", units::ratio(1.0 / change.ratio)),
                }
            })
        }));
        cells
    };
    let sheet = |group: &[Measurement]| -> Sheet {
        let title = group[0].workload.to_string();
        let mut header = vec![title.as_str(), "median", "spread", "ratio", "memory"];
        header.extend(["start-up", "search"].into_iter().filter(|_| has_programs));
        header.extend(baseline.map(|_| "baseline"));
        Sheet::new(header, group.iter().map(cells))
    };
    results.measurements.chunk_by(|one, next| one.workload == next.workload).map(sheet).collect()
}
