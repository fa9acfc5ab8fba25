//! Runs a benchmark: who takes part, the rounds, and a second look at what seems to have slowed.

mod build;
mod contestant;
mod entrants;
mod machine;
mod plan;
mod regression;
mod rounds;
mod screening;

pub use self::contestant::Contestant;
pub use self::entrants::{Selection, Variant, both_builds, programs};
pub use self::plan::Plan;
