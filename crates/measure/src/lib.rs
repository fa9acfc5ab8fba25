//! Looks at solvers and their results from outside. Each folder has one job:
//!
//! | folder | gives |
//! |---|---|
//! | `story/` | a [`Story`]: one solution, board by board |
//! | `trace/` | a [`Trace`]: the tree that one solver searched |
//! | `compare/` | a [`Comparison`] of the work that each solver does |
//! | `rules/` | a bench for new pruning [`rules`] |
//! | `bench/` | their times, and those of programs |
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

pub mod bench;
mod compare;
pub mod rules;
mod story;
#[doc(hidden)]
pub mod timer;
mod trace;

pub use compare::{Comparison, Counts, Lineup, Row};
pub use story::{Frame, Mark, Story};
#[doc(hidden)]
pub use trace::Mass;
pub use trace::{NoBoards, Node, Trace};
