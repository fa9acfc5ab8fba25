//! The flags that name somebody's solution.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use maxtile_core::Stop;
use maxtile_program::Program;

use crate::options::seconds;

/// Somebody's solution.
#[derive(clap::Args)]
pub struct ProgramChoice {
    /// A solution in C, C++, Python, Java, Rust or JavaScript. It runs with your rights
    pub source: Option<PathBuf>,
    /// Any other command that reads a board and prints the answer
    #[arg(last = true, conflicts_with = "source")]
    pub command: Vec<OsString>,
    /// The longest that one process may run [default: 2 for C, C++ and Rust, else 10; six times that above 6 moves]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl ProgramChoice {
    pub fn build(&self, moves: u8, stop: Stop<'_>) -> Result<Option<Program>> {
        let program = match &self.source {
            Some(source) => Program::build(source, stop)?,
            None if self.command.is_empty() => return Ok(None),
            None => Program::command(&self.command)?,
        };
        Ok(Some(with_timeout(program, self.timeout, moves)))
    }
}

/// Without a given timeout, deep searches get longer, so that a slow but right program is not blamed.
pub fn with_timeout(program: Program, timeout: Option<Duration>, moves: u8) -> Program {
    let timeout = timeout.unwrap_or(program.timeout() * if moves > 6 { 6 } else { 1 });
    program.with_timeout(timeout)
}
