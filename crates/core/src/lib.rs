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

mod board;
mod direction;
mod limits;
mod parse;
mod probe;
mod solution;
mod solver;
mod stage;
mod stop;
mod tile;

pub use board::{Board, BoardError, MAX_SIDE};
pub use direction::Direction;
pub use limits::{Depth, Limits};
pub use parse::ParseError;
pub use probe::{Cut, Probe, Progress};
pub use solution::{Record, Solution};
pub use solver::{AnySolver, Solver};
pub use stage::Source;
pub use stage::Stage;
pub use stop::Stop;
pub use tile::Tile;
