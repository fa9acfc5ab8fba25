//! A benchmark as text.

use maxtile_measure::bench::Results;

use super::sheets;
use crate::sheet::aligned;

/// Every workload, and then the standings.
pub fn text(results: &Results, baseline: Option<&Results>) -> String {
    let (workloads, standings) = (sheets::workloads(results, baseline), sheets::standings(results));
    format!(
        "{}\n\n{}\n{}",
        sheets::summary(results).join("\n"),
        aligned(&workloads),
        aligned(&[standings])
    )
}
