//! Looks at solvers and their results from outside: a [`Story`] of one solution, a [`Comparison`]
//! of the work that each solver does, and a [`bench`](mod@bench) of their times.
//!
//! ```
//! use std::time::Duration;
//!
//! use maxtile_core::{Board, Limits};
//! use maxtile_measure::Comparison;
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! let comparison = Comparison::run(&board, &Limits::moves(5), Duration::MAX, &|| false);
//! assert!(comparison.agrees());
//! assert_eq!(comparison.solvers[0].counts.slides, 4 + 16 + 64 + 256 + 1024);
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

#[cfg(feature = "programs")]
pub mod bench;
mod compare;
mod story;

pub use compare::{Comparison, Counts, Row};
pub use story::{Frame, Mark, Story};
