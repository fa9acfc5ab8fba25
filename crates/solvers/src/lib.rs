//! The registry. Every test, benchmark and command takes its solvers from [`ALL`].
//!
//! ```
//! use maxtile_core::{Board, Limits};
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! for solver in maxtile_solvers::ALL {
//!     assert_eq!(solver.solve(&board, &Limits::moves(5)).tile().value(), 16);
//! }
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

use std::sync::LazyLock;

use maxtile_core::{AnySolver, Solver};
use maxtile_simd::Simd;
use maxtile_sliced::Sliced;

/// Every solver, from the plainest to the fastest.
#[rustfmt::skip]
pub static ALL: &[&dyn AnySolver] = &[
    &maxtile_rotate::Rotate,
    &maxtile_table::Table,
    &maxtile_memo::Memo::ALL,
    &maxtile_sliced::Sliced::BEST,
    &maxtile_simd::Simd::BEST,
];

/// The fastest solver.
pub static DEFAULT: &dyn AnySolver = &Simd::BEST;

/// The solver with this name.
pub fn named(name: &str) -> Option<&'static dyn AnySolver> {
    ALL.iter().copied().find(|solver| solver.name() == name)
}

/// The default solver on each kernel that this CPU runs, fastest first, with the kernel's name.
pub fn kernels() -> Vec<(&'static str, &'static dyn AnySolver)> {
    static KERNELS: LazyLock<Vec<Simd>> = LazyLock::new(Simd::available);
    KERNELS.iter().map(|simd| (simd.kernel(), simd as &dyn AnySolver)).collect()
}

/// The solver with this name on one of the [`kernels`], if it has kernels.
pub fn on_kernel(solver: &str, kernel: &str) -> Option<&'static dyn AnySolver> {
    let (_, simd) = kernels().into_iter().find(|&(name, _)| name == kernel)?;
    match solver {
        Simd::NAME => Some(simd),
        Sliced::NAME if kernel == Sliced::PORTABLE.kernel() => Some(&Sliced::PORTABLE),
        Sliced::NAME => Some(&Sliced::BEST),
        _ => None,
    }
}

/// Every solver, and then each on its other kernels, each with a label.
pub fn with_kernels() -> Vec<(String, &'static dyn AnySolver)> {
    let solvers = ALL.iter().map(|&solver| (solver.name().to_owned(), solver));
    let mut others = kernels().split_off(1);
    if Sliced::BEST.kernel() != Sliced::PORTABLE.kernel() {
        others.push((Sliced::PORTABLE.kernel(), &Sliced::PORTABLE));
    }
    let label = |(kernel, solver): (&str, &'static dyn AnySolver)| {
        (format!("{}/{kernel}", solver.name()), solver)
    };
    solvers.chain(others.into_iter().map(label)).collect()
}
