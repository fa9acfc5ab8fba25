//! The unit of an explanation, for the terminal and the playground alike.

use serde::Serialize;

/// One part of an explanation. Any of its fields may be empty.
#[derive(Serialize)]
pub struct Section {
    pub(super) heading: String,
    pub(super) text: String,
    pub(super) list: Vec<String>,
    /// A line for the user to add to the program.
    pub(super) code: &'static str,
}

impl Section {
    pub(super) fn new(heading: impl Into<String>, text: impl Into<String>) -> Section {
        Section { heading: heading.into(), text: text.into(), list: Vec::new(), code: "" }
    }
}
