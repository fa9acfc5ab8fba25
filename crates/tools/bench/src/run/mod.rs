//! Runs a benchmark: who takes part, the rounds, and a second look at what seems to have slowed.

mod build;
mod contestant;
mod machine;
mod plan;
mod regression;
mod rounds;
mod screening;
mod selection;

pub use self::contestant::Contestant;
pub use self::plan::Plan;
pub use self::selection::{Selection, Variant, both_builds, programs};
