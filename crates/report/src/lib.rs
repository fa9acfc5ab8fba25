//! Views of results, for the [`terminal`] and as self-contained [`html`] pages.
//!
//! ```
//! use maxtile_core::{Board, Direction, Solution, Tile};
//! use maxtile_measure::Story;
//!
//! let board = Board::from_rows(&[[2, 2], [0, 0]])?;
//! let story = Story::of(&board, Solution::proven(Tile::new(4)?, vec![Direction::Left]));
//! assert!(maxtile_report::terminal::story(&story).contains("left"));
//! assert!(maxtile_report::html::stories("my board", &[story]).starts_with("<!DOCTYPE html>"));
//! # Ok::<(), maxtile_core::BoardError>(())
//! ```

// The views of programs share the helpers, and some of those serve nothing else.
#![cfg_attr(not(feature = "programs"), allow(dead_code))]

#[doc(hidden)]
pub mod bench;
mod chart;
mod checksum;
mod colour;
mod compare;
mod components;
#[doc(hidden)]
pub mod data;
mod excerpt;
#[doc(hidden)]
pub mod failure;
pub mod html;
mod page;
mod sheet;
mod spreadsheet;
mod stages;
mod story;
pub mod terminal;
mod trace;
mod units;
pub mod verdicts;
mod words;
