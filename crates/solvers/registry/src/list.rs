//! The built-in solvers. A new one needs a line in [`ALL`].

use maxtile_core::{AnySolver, Solver};
use maxtile_lookahead::Lookahead;
use maxtile_memo::Memo;
use maxtile_simd::Simd;
use maxtile_sliced::Sliced;

/// Every solver, from the plainest to the fastest.
#[rustfmt::skip]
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
