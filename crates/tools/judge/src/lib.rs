//! Gives somebody's program a verdict: `maxtile judge` and `maxtile check`.
//!
//! The files at the top say what a [`Run`] shows, and which [`Verdict`] follows. They leave the running
//! to a [`Runner`], so they work in a browser too. The feature `programs` adds the rest:
//!
//! | folder | job |
//! |---|---|
//! | `program/` | finds a compiler, builds a source, and runs it under limits |
//! | `folder/` | reads a class's folder, or a folder of test cases |
//! | `session/` | puts many programs through a test set |
//!
//! ```
//! use std::time::Duration;
//!
//! use maxtile_judge::{Fault, Run};
//!
//! let run = Run::new("depth 5\n16\n", "", Duration::from_millis(2));
//! assert_eq!(run.fault(16), Some(Fault::ExtraOutput));
//! assert_eq!(run.last_number(), Some(16));
//! ```

#[cfg(feature = "programs")]
pub mod check;
pub mod dialect;
mod fault;
#[cfg(feature = "programs")]
pub mod folder;
mod judgement;
pub mod language;
mod location;
#[cfg(feature = "programs")]
pub mod program;
mod recursion;
mod run;
mod runner;
#[cfg(feature = "programs")]
pub mod session;
pub mod shell;
mod source;
mod traceback;
pub mod view;

pub use crate::fault::Fault;
pub use crate::judgement::{Judgement, Rejection, Test, Verdict};
pub use crate::location::Location;

pub use crate::run::Run;
pub use crate::runner::{Runner, TRANSCRIPT_BYTES, reads_a_file, writes_a_file};
pub use crate::source::Source;
