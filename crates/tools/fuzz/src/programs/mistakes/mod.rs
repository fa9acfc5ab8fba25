//! The ways that solutions go wrong, each as a small solver that goes wrong in just that way.
//!
//! A model predicts what a program with its mistake prints. That lets a fuzzer choose boards that
//! expose it, shrink them without starting a process, and name the mistake. Each model is also a
//! [`Solver`](maxtile_core::Solver), so that a test suite can show that it catches wrong ones.
//!
//! ```
//! use maxtile_core::Board;
//! use maxtile_fuzz::programs::mistakes::{Prediction, catalogue};
//!
//! let far_pair = catalogue().iter().find(|mistake| mistake.name() == "far-pair-merges").unwrap();
//! let board = Board::from_rows(&[[4, 4, 4], [4, 4, 32], [2, 4, 16]])?;
//! assert_eq!(far_pair.predict(&board, 5), Some(Prediction::Prints(64))); // The answer is 32.
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

mod area;
mod beam;
mod catalogue;
mod flaw;
mod mistake;
mod mover;
mod order;
mod shared_board;
mod shortcuts;
mod slide;
mod tree;

pub use self::area::Area;
pub use self::catalogue::catalogue;
pub use self::mistake::{Mistake, Prediction};
pub use self::shortcuts::{Shortcut, shortcuts};
