//! Finds the boards on which a solver or a program is wrong, and shrinks them.
//!
//! | folder | tests |
//! |---|---|
//! | [`solvers`] | Rust solvers, against each other and against laws |
//! | [`programs`] | somebody's program. It also says where the bug lies, and names a known mistake |
//!
//! `slowest.rs` looks for the board that either takes longest on.

mod config;
pub mod programs;
mod slowest;
pub mod solvers;
mod summary;

pub use crate::config::{Config, Tried};
pub use crate::slowest::{Cost, Slowest};
pub use crate::summary::{Finding, Summary, by_kind};
