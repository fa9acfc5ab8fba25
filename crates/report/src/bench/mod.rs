//! Views of a benchmark. Each starts with the finding, and goes on to the figures behind it.
#![cfg(feature = "programs")]

mod charts;
mod html;
mod sentences;
mod sheets;
mod terminal;
#[cfg(test)]
mod tests;

pub use self::html::page;
pub use self::sentences::warnings;
pub use self::terminal::{detailed_text, text};
