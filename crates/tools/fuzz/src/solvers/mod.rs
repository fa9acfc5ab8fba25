//! Differential testing of solvers: against an oracle, against laws, and against each other.
//!
//! | file | job |
//! |---|---|
//! | `checks.rs`, `laws.rs`, `oracle.rs` | what a solver must do on one board, and who says so |
//! | `conformance.rs` | those checks on a fixed set of boards, for a unit test |
//! | `run.rs` | those checks on seeded boards, for `maxtile fuzz` |
//! | `deep.rs`, `cross_check.rs` | searches that are too deep for an oracle |
//! | `shrink.rs` | makes a failure small |

mod budget;
mod checks;
pub mod conformance;
mod cross_check;
mod deep;
mod laws;
mod node_limit;
mod oracle;
mod run;
mod sampling;
mod shrink;
mod trial;
mod violation;

pub use self::deep::check_deeply;
pub use self::run::{Depths, Report, examine, fuzz, screen};
