//! Looks at a search from outside. Each folder is one tool, with its text, HTML and JSON in `view`.
//!
//! | module | command | gives |
//! |---|---|---|
//! | [`replay`] | `explain` | one solution, board by board |
//! | [`stages`] | `play --steps` | one move, as each solver makes it |
//! | [`trace`] | `trace` | the tree that one solver searched |
//! | [`compare`] | `compare` | the work that each solver does |
//! | [`rules`] | | a test of a new pruning rule |
//!
//! `assets/` holds the JavaScript components that the pages and the playground share.

pub mod compare;
mod components;
pub mod replay;
pub mod rules;
pub mod stages;
mod stopwatch;
pub mod timer;
pub mod trace;
mod words;
