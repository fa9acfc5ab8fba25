//! The flags that name somebody's solution, and say how it is run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use maxtile_core::Stop;
use maxtile_program::{Error, Program};

use crate::options::seconds;

/// Somebody's solution.
#[derive(clap::Args)]
pub struct ProgramChoice {
    /// A solution in C, C++, Python, Java, Kotlin, Rust or JavaScript. It runs with your rights
    pub source: Option<PathBuf>,
    /// Any other command that reads a board and prints the answer
    #[arg(last = true, conflicts_with = "source")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub flags: RunFlags,
}

impl ProgramChoice {
    pub fn build(&self, moves: u8, stop: Stop<'_>) -> Result<Option<Program>> {
        Ok(Some(match &self.source {
            Some(source) => self.flags.build(source, moves, stop)?,
            None if self.command.is_empty() => return Ok(None),
            None => self.flags.command(&self.command, moves)?,
        }))
    }
}

/// How solutions are run.
#[derive(clap::Args, Clone, Copy)]
pub struct RunFlags {
    /// The CPU time for one board [default: 1 for C, C++ and Rust, 3 for Java and Kotlin, 5 for Python and JavaScript, 10 for a command; six times that above 6 moves]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Run Python with PyPy
    #[arg(long)]
    pub pypy: bool,
}

impl RunFlags {
    pub fn build(&self, source: &Path, moves: u8, stop: Stop<'_>) -> Result<Program, Error> {
        Ok(with_timeout(self.compile(source, stop)?, self.timeout, moves))
    }

    pub fn command(&self, words: &[OsString], moves: u8) -> Result<Program, Error> {
        Ok(with_timeout(Program::command(words)?, self.timeout, moves))
    }

    /// The program with its language's own time limit.
    pub fn compile(&self, source: &Path, stop: Stop<'_>) -> Result<Program, Error> {
        if self.pypy {
            Program::build_with_pypy(source, stop)
        } else {
            Program::build(source, stop)
        }
    }

    /// These flags as they would be typed again.
    pub fn words(&self) -> Vec<String> {
        let timeout =
            self.timeout.map(|limit| ["--timeout".into(), limit.as_secs_f64().to_string()]);
        timeout.into_iter().flatten().chain(self.pypy.then(|| "--pypy".to_owned())).collect()
    }
}

/// Without a given timeout, deep searches get longer, so that being slow does not hide a wrong answer.
fn with_timeout(program: Program, timeout: Option<Duration>, moves: u8) -> Program {
    let timeout = timeout.unwrap_or(program.timeout() * if moves > 6 { 6 } else { 1 });
    program.with_timeout(timeout)
}

/// The words as a shell would need them.
pub fn quoted(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    shlex::try_join(words.iter().map(|word| &**word)).expect("an argument holds no NUL")
}
