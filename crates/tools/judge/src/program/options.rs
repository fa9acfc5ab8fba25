//! How a program is built and run.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use maxtile_core::Stop;

use super::error::Error;
use super::runnable::Program;
use crate::Runner;
use crate::language::Language;

#[derive(Clone, Copy, Default)]
pub struct RunOptions {
    /// The CPU time for one board, in place of its language's.
    pub timeout: Option<Duration>,
    pub pypy: bool,
}

impl RunOptions {
    pub fn build(&self, source: &Path, moves: u8, stop: Stop<'_>) -> Result<Program, Error> {
        Ok(with_timeout(self.compile(source, stop)?, self.timeout, moves))
    }

    pub fn command(&self, words: &[OsString], moves: u8) -> Result<Program, Error> {
        Ok(with_timeout(Program::command(words)?, self.timeout, moves))
    }

    /// The program with its language's own time limit.
    pub fn compile(&self, source: &Path, stop: Stop<'_>) -> Result<Program, Error> {
        let language = Language::of(source);
        let is_pypy = self.pypy && language == Some(Language::Python);
        Program::build(source, if is_pypy { Some(Language::PyPy) } else { language }, stop)
    }

    /// The CPU time that `judge` gives a program which these options built for `moves`.
    pub fn judges_limit(&self, program: &Program, moves: u8) -> Duration {
        self.timeout.unwrap_or(program.time_limit() / patience(moves))
    }

    /// These options as flags of a command.
    pub fn words(&self) -> Vec<String> {
        let timeout =
            self.timeout.map(|limit| ["--timeout".into(), limit.as_secs_f64().to_string()]);
        timeout.into_iter().flatten().chain(self.pypy.then(|| "--pypy".to_owned())).collect()
    }
}

fn with_timeout(program: Program, timeout: Option<Duration>, moves: u8) -> Program {
    let timeout = timeout.unwrap_or(program.time_limit() * patience(moves));
    program.with_timeout(timeout)
}

/// Without a given timeout, deep searches get this many times the limit, so that being slow does not
/// hide a wrong answer.
fn patience(moves: u8) -> u32 {
    if moves > 6 { 6 } else { 1 }
}
