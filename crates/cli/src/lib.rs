//! The largest tile that K moves can make in 2048 with no new tiles.
//!
//! ```
//! use maxtile::Depth;
//!
//! let boards = maxtile::boards::parse("2 2 2 / 4 4 4 / 8 8 8")?;
//! let solution = maxtile::solve(&boards[0], Depth::Moves(5));
//! assert_eq!(solution.tile().value(), 16);
//! # Ok::<(), maxtile::boards::ReadError>(())
//! ```
//!
//! That much, with [`boards`] and [`solvers`], needs no feature. The default feature `cli` adds the tools:
//!
//! | item | job |
//! |---|---|
//! | `main_with` | the whole command line, with a [`Solver`] of your own beside the built-in ones |
//! | `conformance` | the tests that every solver must pass |
//! | `Lineup` | compares the work of solvers on one board |
//! | `rules` | tests a pruning rule |
//!
//! The other `maxtile-*` crates are internal, and may change in any release.
#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod commands;

#[cfg(feature = "criterion")]
pub use maxtile_benches::criterion_with;
pub use maxtile_core::{
    AnySolver, Board, BoardError, Cut, Depth, Direction, Limits, MAX_SIDE, ParseError, Probe,
    Progress, Record, Solution, Solver, Stage, Stop, Tile,
};
#[cfg(feature = "cli")]
pub use maxtile_fuzz::solvers::conformance;
#[cfg(feature = "cli")]
pub use maxtile_study::compare::{Comparison, Counts, Lineup, Row};
#[cfg(feature = "cli")]
pub use maxtile_study::rules;

#[cfg(feature = "cli")]
pub use crate::commands::main_with;

/// Reads and generates boards.
pub mod boards {
    pub use maxtile_boards::generate::Family;
    pub use maxtile_boards::read::ReadError;

    use crate::Board;

    /// Every board in `text`, in any form that the commands read. There is at least one.
    ///
    /// # Errors
    /// If there is none, or if anything that may be a board is damaged or has two readings.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Board>, ReadError> {
        Ok(maxtile_boards::read::parse(text.as_ref())?.iter().map(|case| case.board).collect())
    }
}

/// The built-in solvers.
pub mod solvers {
    pub use maxtile_memo::{Memo, Technique, UnknownTechnique};
    pub use maxtile_registry::{ALL, DEFAULT, named};
}

/// The largest tile within `depth`, and moves that make it, by the default solver on one thread.
///
/// With unlimited moves, a search may outgrow its 256 MiB: see [`Solution::is_proven`]. For other
/// [`Limits`], call [`AnySolver::solve`] on [`solvers::DEFAULT`].
pub fn solve(board: &Board, depth: Depth) -> Solution {
    solvers::DEFAULT.solve(board, &Limits::new(depth))
}
