//! The commands through the binary, and the library as its users see it.

mod bench;
mod commands;
mod common;
mod docs;
mod files;
mod fuzz;
mod library;
mod programs;
mod study;
