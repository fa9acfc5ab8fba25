//! The plain data that the components in `assets/` take. The pages carry it, and a live page asks for it.

use maxtile_memo::Technique;
use serde_json::{Value, json};

use crate::colour::Colour;
pub use crate::compare::fragment as comparison;
pub use crate::excerpt::lines as excerpt;
pub use crate::stages::{data_with_code as stages, json as stages_of, picture, stage};
pub use crate::story::data as story;
pub use crate::trace::data as trace;
pub use crate::units::{count, moves};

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
