//! Views of a benchmark.
#![cfg(feature = "programs")]

mod html;
mod sheets;
mod terminal;

pub use self::html::page;
pub use self::terminal::text;
