//! The commands, through the binary.

mod bench;
mod commands;
mod common;
mod docs;
mod files;
mod fuzz;
mod programs;
mod study;
