//! A benchmark as text.

use maxtile_render::table::aligned;
use maxtile_render::words::wrapped;

use super::winners::Map;
use super::{sentences, tables};
use crate::results::Results;

/// Up to this many workloads, their own tables are short enough to show unasked.
const FEW_WORKLOADS: usize = 3;

/// The winners and the standings, and then a line for each workload.
pub fn text(results: &Results, baseline: Option<&Results>) -> String {
    if results.by_workload().count() <= FEW_WORKLOADS {
        return detailed_text(results, baseline);
    }
    let medians = tables::medians(results).into_iter().map(|table| aligned(&[table]));
    let legend = "Median time for one board. ~ marks a large spread.\n".to_owned();
    let changes = tables::changes(results, baseline).map(|table| aligned(&[table]));
    after_summary(results, baseline, changes.into_iter().chain([legend]).chain(medians))
}

/// The winners and the standings, and then a table for each workload.
pub fn detailed_text(results: &Results, baseline: Option<&Results>) -> String {
    let legend = "Time for one board, and nodes for the whole workload.\n".to_owned();
    after_summary(results, baseline, [legend, aligned(&tables::workloads(results, baseline))])
}

fn after_summary(
    results: &Results,
    baseline: Option<&Results>,
    figures: impl IntoIterator<Item = String>,
) -> String {
    let paragraph =
        |sentences: Vec<String>| -> String { sentences.iter().map(|each| wrapped(each)).collect() };
    let mut blocks = vec![paragraph(sentences::alerts(results, baseline))];
    blocks.extend(results.violations.iter().map(|words| format!("{}\n", words.trim_end())));
    let maps = Map::all(results);
    blocks.extend(maps.first().map(|_| wrapped(
        "Who wins, by the side of the board and the number of moves, K. \"2.00×\" says that the next takes twice as long, and \"=\" is a tie. A node is a board that a search visits."
    )));
    for map in &maps {
        let sentences = map.sentences().into_iter().chain(map.why());
        blocks.push(aligned(&[tables::winners(map)]) + &paragraph(sentences.collect()));
    }
    blocks.push(paragraph(sentences::choosers(results)));
    if !results.measurements.is_empty() {
        blocks
            .push(wrapped(&sentences::overall(results)) + &aligned(&[tables::standings(results)]));
        blocks.extend(figures);
        blocks.push(sentences::conditions(results) + "\n");
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}
