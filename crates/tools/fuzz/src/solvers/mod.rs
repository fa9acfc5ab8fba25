//! Differential testing of solvers: against each other, and against laws.
//!
//! | file | job |
//! |---|---|
//! | `run.rs` | shares the time between the solvers, in rounds, for `maxtile fuzz` |
//! | `conformance.rs` | a fixed number of the same rounds, and `laws.rs`, for a unit test |
//! | `round.rs` | what one round tests |
//! | `edges.rs`, `draw.rs`, `deep.rs` | its fixed boards, its random ones, and those that need many moves |
//! | `subject.rs`, `domain.rs` | a solver under test, and what it accepts |
//! | `tester.rs`, `cross_check.rs`, `trial.rs` | what it must do on a board, and one search of it |
//! | `counterexample.rs`, `shrink.rs`, `violation.rs`, `view.rs` | a failure, made small and put in words |
//! | `slowest.rs` | counts a solver's nodes, for `fuzz --slowest` |

pub mod conformance;
mod counterexample;
mod cross_check;
mod deep;
mod domain;
mod draw;
mod edges;
mod laws;
mod node_limit;
mod oracle;
mod round;
mod run;
mod shrink;
mod slowest;
mod subject;
mod tester;
mod trial;
pub(crate) mod view;
mod violation;

pub use self::deep::check_deeply;
pub use self::edges::EDGE_ROUNDS;
pub use self::run::{Report, examine, fuzz};
pub use self::slowest::{Unmeasurable, slowest};
pub use self::subject::Coverage;
