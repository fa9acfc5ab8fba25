//! The registry. Every test, benchmark and command takes its solvers from [`ALL`].
//!
//! ```
//! use maxtile_core::{Board, Limits};
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! for solver in maxtile_registry::ALL {
//!     assert_eq!(solver.solve(&board, &Limits::moves(5)).tile().value(), 16);
//! }
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

mod kernels;
mod set;

use maxtile_core::{AnySolver, Solver};
use maxtile_lookahead::Lookahead;
use maxtile_memo::Memo;
use maxtile_simd::Simd;
use maxtile_sliced::Sliced;

pub use crate::kernels::{Labelled, kernels, named, with_kernels, with_random_thresholds};
pub use crate::set::{NameError, Solvers};

/// Every solver, from the plainest to the fastest.
pub static ALL: &[&dyn AnySolver] = &[
    &maxtile_rotate::Rotate,
    &maxtile_table::Table,
    &Memo::ALL,
    &Lookahead::BEST,
    &Sliced::BEST,
    &Simd::BEST,
];

/// The fastest solver.
pub static DEFAULT: &dyn AnySolver = &Simd::BEST;

/// The solvers that do the work of the one with this name, if it only chooses between them.
pub fn delegates(name: &str) -> &'static [&'static str] {
    if name == Simd::NAME { &[Lookahead::NAME, Sliced::NAME] } else { &[] }
}

/// A search is generic, so it is compiled in each crate that makes a `dyn` of its solver, with that
/// crate's optimisation. Through this, the tools use the fast copy that is here.
#[inline(never)]
pub fn memo(memo: &Memo) -> &dyn AnySolver {
    memo
}
