//! The plain data that the components in `assets/` take. The pages carry it, and a live page asks for it.

use maxtile_memo::Technique;
use serde_json::{Value, json};

use crate::chart::{self, Axes, Point, Series};
use crate::colour::Colour;
pub use crate::compare::fragment as comparison;
pub use crate::stages::{data as stages, json as stages_of};
pub use crate::story::data as story;
pub use crate::trace::data as trace;
use crate::units;

/// The name, sentence and colour of each solver.
pub fn solvers() -> Value {
    let entries = maxtile_solvers::ALL.iter().map(|solver| {
        let colour = Colour::of(solver.name(), []).to_string();
        json!({ "name": solver.name(), "about": solver.about(), "colour": colour })
    });
    entries.collect()
}

/// The name and sentence of each of `memo`'s rules.
pub fn rules() -> Value {
    Technique::ALL
        .iter()
        .map(|rule| json!({ "name": rule.hyphenated(), "about": rule.about() }))
        .collect()
}

/// A chart of named lines through points `(across, seconds)`, as SVG.
pub fn time_lines(title: &str, across: &str, lines: &[(String, Vec<(f64, f64)>)]) -> String {
    let series = lines.iter().map(|(name, points)| {
        // A coarse clock can give zero, which has no place on a log scale.
        let timed = points.iter().filter(|(_, seconds)| *seconds > 0.0);
        Series {
            name: name.clone(),
            colour: Colour::of(name, lines.iter().map(|(name, _)| name.as_str())),
            points: timed.map(|&(across, value)| Point { across, value, range: None }).collect(),
        }
    });
    let axes = Axes {
        across,
        up: "time for one board",
        across_is_logarithmic: false,
        label_value: units::seconds,
    };
    chart::lines(title, &axes, &series.collect::<Vec<Series>>()).into_string()
}
