//! Views of a benchmark. Each starts with who wins where, goes on to why, and ends with the figures.

mod changes;
mod charts;
mod data;
mod html;
mod inexact;
mod overall;
mod sentences;
mod tables;
mod terminal;
#[cfg(test)]
mod tests;
mod why;
mod winners;
mod worst_case;

pub use self::changes::passed_gate;
pub use self::charts::files as chart_files;
pub use self::data::{csv, is_unedited_csv, json, race};
pub use self::html::page;
pub use self::sentences::{alerts, warnings};
pub use self::terminal::{detailed_text, text};
