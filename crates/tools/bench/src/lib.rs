//! Times solvers and programs on the same boards, with every answer checked.
//!
//! A *workload* is a few boards of one family, side and depth. All contestants run it once to warm
//! up, and then in turns, so that a slow spell of the machine falls on all alike.

mod measurement;
pub mod race;
mod results;
#[cfg(feature = "programs")]
mod run;
mod saved;
mod standings;
#[cfg(test)]
mod tests;
pub mod view;
mod workload;

pub use self::measurement::{Change, Measurement, Regression, Status};
pub use self::results::Results;
#[cfg(feature = "programs")]
pub use self::run::{Contestant, Plan, Selection, Variant, both_builds, programs};
pub use self::saved::LoadError;
pub use self::standings::Standing;
pub use self::workload::{OwnBoards, Workload};
