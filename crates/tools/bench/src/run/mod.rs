//! Runs a benchmark: who takes part, their screening, and the rounds.

mod build;
mod contestant;
mod entry;
mod machine;
mod plan;
mod programs;
mod rounds;
mod screening;
mod selection;

pub use self::contestant::Contestant;
pub use self::plan::Plan;
pub use self::programs::{JudgedProgram, programs};
pub use self::selection::{Selection, Variant, both_builds};
