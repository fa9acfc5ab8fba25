//! The vocabulary of 2048 with no new tiles: boards, moves, and the [`Solver`] trait.
//!
//! A move slides every tile as far as it goes in one [`Direction`]. Two equal tiles that meet
//! become one of twice the value, which does not merge again in that move. Of three equal tiles,
//! the two nearest the wall merge. The question is the largest tile that at most K moves can make.
//!
//! This crate does not know how to slide. Every solver brings its own slide, because agreement
//! between solvers would prove nothing about one that they shared.
//!
//! ```
//! use maxtile_core::{Board, Depth};
//!
//! let board = Board::from_rows(&[[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! assert_eq!(board.largest().value(), 8);
//! assert_eq!(board.ceiling(Depth::Unlimited).value(), 32);
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

#![warn(missing_docs)]

mod board;
mod direction;
mod error;
mod limits;
mod parse;
mod probe;
mod record;
mod solution;
mod solver;
mod stage;
mod tile;

pub use board::Board;
pub use direction::Direction;
pub use error::BoardError;
pub use limits::{Depth, Limits, MAX_SIDE};
pub use parse::ParseError;
pub use probe::{Cut, Probe, Progress, Stop};
pub use record::Record;
pub use solution::Solution;
pub use solver::{AnySolver, Solver};
pub use stage::{SourceFile, Stage};
pub use tile::Tile;
