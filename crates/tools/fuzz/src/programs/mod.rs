//! Tests somebody's program, and explains its failure.
//!
//! `run.rs` tries boards until one fails, and `investigate.rs` takes it from there. `mistakes/` models
//! the known bugs, and `printed/` checks the boards that a program prints.

mod area;
mod candidates;
mod extent;
mod failure;
mod investigate;
mod misses;
pub mod mistakes;
mod printed;
mod probes;
mod run;
mod shrinker;
mod slowest;
#[cfg(test)]
mod tests;
mod trial;
mod under_test;
pub mod view;

pub use self::failure::Failure;
pub use self::misses::{Misses, misses};
pub use self::printed::PrintedMoves;
pub use self::run::{Report, fuzz};
pub use self::slowest::slowest;
