//! Times solvers and programs on the same boards, with every answer checked.
//!
//! A *workload* is a few boards of one family, side and depth. All contestants run it once to warm
//! up, and then in turns, so that a slow spell of the machine falls on all alike.
// Without `programs`, only the results and their standings are left, for the playground's race.
#![cfg_attr(not(feature = "programs"), allow(dead_code))]

mod measurement;
mod results;
#[cfg(feature = "programs")]
mod run;
mod saved;
mod standings;
#[cfg(test)]
mod tests;
mod workload;

pub use self::measurement::{Change, Measurement, Regression, Status};
pub use self::results::Results;
#[cfg(feature = "programs")]
pub use self::run::{Build, Contestant, Plan};
pub use self::saved::LoadError;
pub use self::standings::Standing;
pub use self::workload::{OwnBoards, Workload};
