//! Times solvers and programs on the same boards, with every answer checked.
//!
//! A *workload* is a few boards of one family, side and depth. All contestants run it once to warm
//! up, and then in turns, so that a slow spell of the machine falls on all alike.

mod contestant;
mod measurement;
mod plan;
mod released;
mod results;
mod saved;
mod standings;
#[cfg(test)]
mod tests;
mod workload;

pub use self::contestant::Contestant;
pub use self::measurement::{Change, Measurement, Status};
pub use self::plan::Plan;
pub use self::results::Results;
pub use self::saved::LoadError;
pub use self::standings::Standing;
pub use self::workload::{OwnBoards, Workload};
