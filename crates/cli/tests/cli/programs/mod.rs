//! `judge` and `check` on real processes, well-behaved or not.

#[cfg(target_os = "linux")]
mod check;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod judge;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod local_files;
#[cfg(target_os = "linux")]
mod reports;
mod support;
mod systems;
#[cfg(target_os = "linux")]
mod tools;
