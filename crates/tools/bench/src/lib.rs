//! Times solvers and programs on the same boards, with every answer checked.
//!
//! A *workload* is a few boards of one family, side and depth. A *round* takes all contestants through
//! all workloads in turns, so that a slow spell of the machine falls on all alike.
//!
//! | file | job |
//! |---|---|
//! | `run/` | screens the contestants and runs the rounds |
//! | `measurement.rs`, `results.rs`, `saved.rs` | what they found, and its file |
//! | `verdict.rs` | the one rule for whether two times differ |
//! | `baseline.rs`, `standings.rs` | that rule between two runs, and between the contestants of one |
//! | `view/` | the text, the page, the charts and the JSON |

mod baseline;
mod measurement;
pub mod race;
mod results;
#[cfg(feature = "programs")]
mod run;
mod saved;
mod standings;
#[cfg(test)]
mod testing;
mod verdict;
pub mod view;
mod workload;

pub use self::baseline::{Change, Regression};
pub use self::measurement::{Measurement, Status};
pub use self::results::Results;
#[cfg(feature = "programs")]
pub use self::run::{Contestant, JudgedProgram, Plan, Selection, Variant, both_builds, programs};
pub use self::saved::LoadError;
pub use self::standings::Standing;
pub use self::verdict::{FEWEST_ROUNDS, Verdict};
pub use self::workload::{OwnBoards, Workload};
