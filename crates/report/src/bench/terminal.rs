//! A benchmark as text.

use maxtile_measure::bench::Results;

use super::{sentences, sheets};
use crate::sheet::aligned;

/// Up to this many workloads, their own tables are short enough to show unasked.
const FEW_WORKLOADS: usize = 3;

/// The contestants side by side in one table of medians, which then fits about 90 columns.
const ABREAST: usize = 5;

/// The finding and the standings, and then a line for each workload.
pub fn text(results: &Results, baseline: Option<&Results>) -> String {
    if results.by_workload().count() <= FEW_WORKLOADS {
        return detailed_text(results, baseline);
    }
    let contestants = results.contestants();
    let medians =
        contestants.chunks(ABREAST).map(|names| aligned(&[sheets::medians(results, names)]));
    let legend = "Median time for one board, on one thread. ~ marks a large spread.\n".to_owned();
    let changes = sheets::changes(results, baseline).map(|sheet| aligned(&[sheet]));
    after_summary(results, baseline, changes.into_iter().chain([legend]).chain(medians))
}

/// The finding and the standings, and then a table for each workload.
pub fn detailed_text(results: &Results, baseline: Option<&Results>) -> String {
    let legend = "Time for one board, on one thread.\n".to_owned();
    after_summary(results, baseline, [legend, aligned(&sheets::workloads(results, baseline))])
}

fn after_summary(
    results: &Results,
    baseline: Option<&Results>,
    figures: impl IntoIterator<Item = String>,
) -> String {
    let mut blocks = vec![sentences::findings(results, baseline).join("\n") + "\n"];
    if !results.measurements.is_empty() {
        blocks.push(aligned(&[sheets::standings(results)]));
        blocks.extend(figures);
        blocks.push(sentences::conditions(results) + "\n");
    }
    blocks.join("\n")
}
