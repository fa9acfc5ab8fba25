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

mod set;

use std::sync::LazyLock;

use maxtile_core::{AnySolver, Solver};
use maxtile_lookahead::Lookahead;
use maxtile_memo::Memo;
use maxtile_simd::Simd;
use maxtile_sliced::Sliced;

pub use crate::set::{Labelled, NameError, Solvers};

/// Every solver, from the plainest to the fastest.
#[rustfmt::skip]
pub static ALL: &[&dyn AnySolver] = &[
    &maxtile_rotate::Rotate,
    &maxtile_table::Table,
    &Memo::ALL,
    &maxtile_lookahead::Lookahead::BEST,
    &maxtile_sliced::Sliced::BEST,
    &maxtile_simd::Simd::BEST,
];

/// The fastest solver.
pub static DEFAULT: &dyn AnySolver = &Simd::BEST;

/// The solver with this name.
pub fn named(name: &str) -> Option<&'static dyn AnySolver> {
    ALL.iter().copied().find(|solver| solver.name() == name)
}

/// A search is generic, so it is compiled in each crate that makes a `dyn` of its solver, with that
/// crate's optimisation. Through this and [`lookahead`], the tools use the fast copy that is here.
#[inline(never)]
pub fn memo(memo: &Memo) -> &dyn AnySolver {
    memo
}

#[inline(never)]
pub fn lookahead(lookahead: &Lookahead) -> &dyn AnySolver {
    lookahead
}

/// The default solver on each kernel that this CPU runs, fastest first, with the kernel's name.
pub fn kernels() -> Vec<(&'static str, &'static dyn AnySolver)> {
    static KERNELS: LazyLock<Vec<Simd>> = LazyLock::new(Simd::available);
    KERNELS.iter().map(|simd| (simd.kernel(), simd as &dyn AnySolver)).collect()
}

/// The name of every kernel that some solver has on this CPU, fastest first.
pub fn kernel_names() -> Vec<&'static str> {
    kernels().into_iter().map(|(name, _)| name).chain([Lookahead::PLAIN.kernel()]).collect()
}

/// Each solver that has kernels, on each that this CPU runs, fastest first.
fn on_every_kernel() -> Vec<(&'static str, &'static dyn AnySolver)> {
    static LOOKAHEADS: LazyLock<Vec<Lookahead>> =
        LazyLock::new(|| [Lookahead::vectorised(), vec![Lookahead::PLAIN]].concat());
    let lookaheads = LOOKAHEADS.iter().map(|each| (each.kernel(), each as &dyn AnySolver));
    let mut sliced = Vec::from(
        [&Sliced::BEST, &Sliced::PORTABLE].map(|each| (each.kernel(), each as &dyn AnySolver)),
    );
    sliced.dedup_by_key(|&mut (kernel, _)| kernel);
    lookaheads.chain(sliced).chain(kernels()).collect()
}

/// The solver with this name on that kernel, if it has it.
pub fn on_kernel(solver: &str, kernel: &str) -> Option<&'static dyn AnySolver> {
    let exact = on_every_kernel().into_iter().find(|on| (on.1.name(), on.0) == (solver, kernel));
    // `sliced` has one kernel for both of `simd`'s on AVX2.
    let is_alias = solver == Sliced::NAME && kernels().iter().any(|&(name, _)| name == kernel);
    exact.map(|(_, solver)| solver).or(is_alias.then_some(&Sliced::BEST))
}

/// Every solver, and then each on its other kernels, each with a label.
pub fn with_kernels() -> Vec<(String, &'static dyn AnySolver)> {
    let solvers = ALL.iter().map(|&solver| (solver.name().to_owned(), solver));
    let all = on_every_kernel();
    let others = all.chunk_by(|one, other| one.1.name() == other.1.name()).flat_map(|of| &of[1..]);
    let labelled = others.map(|&(kernel, solver)| (format!("{}/{kernel}", solver.name()), solver));
    solvers.chain(labelled).collect()
}
