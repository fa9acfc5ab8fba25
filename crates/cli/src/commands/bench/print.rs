//! A benchmark's results and warnings, and its exit code.

use anyhow::Result;
use maxtile_measure::bench::{Measurement, Results, Standing, Status};
use maxtile_report::bench as view;
use serde_json::{Value, json};

use super::args::Args;
use crate::output::{Exit, Output, note};

pub(super) fn print(args: &Args, results: &Results, baseline: Option<&Results>) -> Result<Exit> {
    let mut output = Output::new();
    if args.json {
        let standings = results.standings();
        results.measurements.iter().try_for_each(|measurement| {
            output.line(measurement_json(measurement, results, &standings, baseline))
        })?;
    } else {
        let text = if args.details { view::detailed_text } else { view::text };
        output.text(text(results, baseline))?;
    }
    // A plain solver that times out at a high depth is expected. A program that does is a finding.
    let is_finding = |measurement: &Measurement| -> bool {
        measurement.status != Status::Ok
            && (measurement.status != Status::Timeout
                || maxtile_solvers::named(&measurement.solver).is_none())
    };
    let exit = output.finish(if results.measurements.iter().any(is_finding) {
        Exit::Disagreement
    } else {
        Exit::Done
    });
    for warning in view::warnings(results, baseline) {
        note(format_args!("warning: {warning}"));
    }
    exit
}

fn measurement_json(
    measurement: &Measurement,
    results: &Results,
    standings: &[Standing<'_>],
    baseline: Option<&Results>,
) -> Value {
    let standing = standings.iter().find(|standing| standing.solver == measurement.solver);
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
        "place": standing.and_then(|standing| standing.place),
        "startup_seconds": measurement.startup_seconds(),
        "search_seconds": measurement.search_seconds(),
        "peak_memory": measurement.peak_memory,
        "change": baseline.and_then(|baseline| results.change(measurement, baseline)),
        "cpu": results.cpu,
        "kernel": results.kernel,
        "seed": results.seed,
    })
}
