//! Views of a benchmark. Each starts with who wins where, and goes on to the figures behind that.

mod charts;
mod data;
mod html;
mod sentences;
mod tables;
mod terminal;
#[cfg(test)]
mod tests;
mod winners;

pub use self::charts::files as chart_files;
pub use self::data::{csv, is_unedited_csv, json, race};
pub use self::html::page;
pub use self::sentences::warnings;
pub use self::terminal::{detailed_text, text};
