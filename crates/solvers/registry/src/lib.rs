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
mod list;
mod set;

pub use crate::kernels::{Labelled, kernels, named, with_kernels, with_random_thresholds};
pub use crate::list::{ALL, DEFAULT, delegates, memo};
pub use crate::set::{NameError, Solvers};
