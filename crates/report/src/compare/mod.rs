//! Views of the work that each solver does.

mod charts;
mod findings;
mod html;
mod sheets;

use maxtile_measure::Comparison;

pub use self::charts::time_chart;
pub use self::html::{fragment, page};
use crate::sheet::{BOLD, aligned};
use crate::words::wrapped;

/// The work of each solver, the ladder, the cuts, and what they show.
pub fn text(comparison: &Comparison) -> String {
    let mut work = vec![
        sheets::work("solver", &comparison.solvers),
        sheets::work("ladder", &comparison.ladder),
    ];
    work.retain(|sheet| !sheet.rows.is_empty());
    let mut text =
        format!("{BOLD}{}{BOLD:#}\n\n{}\n", findings::summary(comparison), aligned(&work));
    let cuts = sheets::cuts(comparison);
    text.extend((!cuts.is_empty()).then(|| aligned(&cuts) + "\n"));
    text.extend(findings::all(comparison).iter().map(|finding| wrapped(finding)));
    text
}
