//! What a run of somebody's solution shows, and the verdict that follows.
//!
//! Nothing here starts a process or a thread, or reads a clock, so all of it works in a browser.
//! The running itself is left to a [`Runner`]. [`judge`] puts one through a test set, and [`Source`]
//! finds the line that a traceback or a sanitizer blames.
//!
//! ```
//! use std::time::Duration;
//!
//! use maxtile_verdict::{Fault, Run};
//!
//! let run = Run::new("depth 5\n16\n", "", Duration::from_millis(2));
//! assert_eq!(run.fault(16), Some(Fault::ExtraOutput));
//! assert_eq!(run.last_number(), Some(16));
//! ```

#[doc(hidden)]
pub mod dialect;
mod fault;
mod judgement;
#[doc(hidden)]
pub mod language;
mod location;
mod recursion;
mod run;
mod runner;
mod source;
mod traceback;

pub use crate::fault::Fault;
pub use crate::judgement::{Judgement, Rejection, Test, Verdict, judge};
pub use crate::location::Location;
pub use crate::recursion::needs_no_deep_recursion;
pub use crate::run::Run;
pub use crate::runner::{Runner, TRANSCRIPT_BYTES, reads_a_file, writes_a_file};
pub use crate::source::Source;
