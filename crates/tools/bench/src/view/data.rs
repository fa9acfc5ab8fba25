//! A benchmark for scripts, spreadsheets and the playground.

use maud::Render;
use maxtile_render::spreadsheet;
use serde_json::{Value, json};

use super::winners::Map;
use super::{charts, sentences};
use crate::measurement::{Measurement, Regression};
use crate::results::Results;

const COLUMNS: [&str; 22] = [
    "solver",
    "family",
    "side",
    "moves",
    "input.boards",
    "input.digest",
    "status",
    "seconds",
    "spread",
    "ratio",
    "wins",
    "place",
    "nodes",
    "startup_seconds",
    "search_seconds",
    "peak_memory",
    "change.ratio",
    "change.real",
    "regression",
    "cpu",
    "kernel",
    "seed",
];

/// The lines of `--json`: one for each contestant and workload.
pub fn json(results: &Results, baseline: Option<&Results>) -> Vec<Value> {
    let standings = results.standings();
    let row = |measurement: &Measurement| -> Value {
        let standing = standings.iter().find(|standing| standing.solver == measurement.solver);
        let regression = measurement.regression.map(|regression| match regression {
            Regression::Nodes { .. } => "nodes",
            Regression::Time(_) => "time",
        });
        json!({
            "solver": measurement.solver,
            "family": measurement.workload.family,
            "side": measurement.workload.side,
            "moves": measurement.workload.moves,
            "input": measurement.workload.input,
            "status": measurement.status,
            "seconds": measurement.seconds(),
            "spread": measurement.spread(),
            "ratio": results.ratio(measurement),
            "wins": results.wins(measurement),
            "place": standing.and_then(|standing| standing.place),
            "nodes": measurement.nodes,
            "startup_seconds": measurement.startup_seconds(),
            "search_seconds": measurement.search_seconds(),
            "peak_memory": measurement.peak_memory,
            "change": baseline.and_then(|baseline| results.change(measurement, baseline)),
            "regression": regression,
            "cpu": results.cpu,
            "kernel": results.kernel,
            "seed": results.seed,
        })
    };
    results.measurements.iter().map(row).collect()
}

/// The same rows for a spreadsheet.
pub fn csv(results: &Results, baseline: Option<&Results>) -> String {
    spreadsheet::csv(&COLUMNS, json(results, baseline).into_iter())
}

/// Whether `text` is what [`csv()`] wrote, with nothing added or changed.
pub fn is_unedited_csv(text: &str) -> bool {
    spreadsheet::is_unedited(text, &COLUMNS)
}

/// Who wins the workloads of a race so far, and why, with their chart. Only the side or the depth varies.
pub fn race(results: &Results) -> Value {
    let maps = Map::all(results);
    let findings = maps.iter().flat_map(|map| map.sentences().into_iter().chain(map.why()));
    let chart = charts::growth(results).into_iter().next();
    json!({
        "findings": Vec::from_iter(findings.chain(sentences::choosers(results))),
        "chart": chart.map_or(String::new(), |(_, chart)| chart.render().into_string()),
    })
}
