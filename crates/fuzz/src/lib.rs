//! Finds the boards on which a solver or a program is wrong.
//!
//! - [`Family`] and [`tight_board`] make seeded boards, and [`suite`] is a fixed test set.
//! - [`conformance`] is the suite that every solver must pass, yours too.
//! - [`Campaign`] tests the solvers against each other, or a program against them. It shrinks a
//!   failure, says where the bug lies, and names the mistake if it is a known one.
//!
//! ```
//! use maxtile_fuzz::{Family, conformance};
//!
//! let board = Family::Sparse.board(7, 0, 4);
//! for solver in maxtile_solvers::ALL {
//!     conformance::check_board(*solver, &board, 5)?;
//! }
//! # Ok::<(), conformance::Violation>(())
//! ```

mod boards;
mod campaign;
pub mod conformance;
mod misses;
#[doc(hidden)]
pub mod panics;
mod parallel;
mod programs;

pub use maxtile_mistakes::Area;

pub use crate::boards::{Family, longest_side, suite, tight_board};
pub use crate::campaign::{Campaign, Findings};
pub use crate::misses::{Misses, misses};
pub use crate::programs::{Failure, PrintedMoves, WrongMove};
