//! `judge` and `check` on real processes, well-behaved or not.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod check;
mod judge;
mod languages;
mod limits;
mod local_files;
mod support;
