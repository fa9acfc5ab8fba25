//! A solution that is ready to run, from a source file or a command.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use maxtile_core::Stop;

use super::error::Error;
use super::limits::ResourceLimits;
use super::scratch::{Invocation, Scratch};
use super::solution::{RunContext, Solution};
use super::tools::Tools;
use crate::language::Language;
use crate::location::Location;
use crate::run::Run;
use crate::runner::{Runner, TRANSCRIPT_BYTES};

/// A solution that is ready to run. Dropping it removes its files and any process it left behind.
#[derive(Debug)]
pub struct Program {
    origin: Origin,
    scratch: Scratch,
    limits: ResourceLimits,
    remark: OnceLock<&'static str>,
}

#[derive(Debug)]
enum Origin {
    Source(Box<Solution>),
    /// It may name relative paths, so it runs in the current folder, and is given no files.
    Command(Invocation),
}

impl Program {
    /// Whether the extension of `source` names a language that can be built.
    pub(crate) fn knows_language_of(source: &Path) -> bool {
        Language::of(source).is_some()
    }

    /// A command with its arguments, to run as it is.
    ///
    /// # Errors
    /// If there are no words, or no temporary folder can be made.
    pub fn command(words: &[OsString]) -> Result<Program, Error> {
        let Some((first, rest)) = words.split_first() else {
            return Err(Error::MissingTool("a command".to_owned()));
        };
        let scratch = Scratch::new()?;
        let real = Tools { scratch: &scratch, stop: &|| false }.past_shims(first);
        let command = real.unwrap_or_else(|| Invocation::new(first));
        let command = rest.iter().fold(command, Invocation::arg);
        // It may well be a build tool, which writes large files.
        let limits = ResourceLimits { file_size: None, ..ResourceLimits::judged(10, 512) };
        Ok(Program::new(Origin::Command(command), scratch, limits))
    }

    /// Compiles `file` in a temporary folder.
    pub(super) fn build(
        file: &Path,
        language: Option<Language>,
        stop: Stop<'_>,
    ) -> Result<Program, Error> {
        let language = language.ok_or_else(|| Error::UnknownLanguage(file.to_owned()))?;
        let scratch = Scratch::new()?;
        let solution = Solution::build(file, language, &scratch, stop)?;
        let (seconds, mebibytes) = language.limits();
        Ok(Program::new(
            Origin::Source(Box::new(solution)),
            scratch,
            ResourceLimits::judged(seconds, mebibytes),
        ))
    }

    fn new(origin: Origin, scratch: Scratch, limits: ResourceLimits) -> Program {
        Program { origin, scratch, limits, remark: OnceLock::new() }
    }

    /// Sets the CPU time that one run may take. The default is 1 s for native code, 3 s on the JVM,
    /// 5 s for a script and 10 s for a command. It may also sleep for twice as long, and 3 s more.
    pub fn with_timeout(mut self, timeout: Duration) -> Program {
        self.limits.cpu_time = timeout;
        self
    }

    fn run_on(&self, context: RunContext<'_>) -> Result<Option<Run>, Error> {
        let RunContext { scratch, input, limits, stop } = context;
        let run = match &self.origin {
            Origin::Command(command) => scratch.run(command, None, input, limits, stop)?,
            Origin::Source(solution) => match solution.run(context) {
                Err(Error::Stopped) => None,
                result => Some(result?),
            },
        };
        if let Some(remark) = run.as_ref().and_then(Run::remark) {
            self.remark.get_or_init(|| remark);
        }
        Ok(run)
    }

    fn context<'a>(&'a self, input: &'a str, stop: Stop<'a>) -> RunContext<'a> {
        RunContext { scratch: &self.scratch, input, limits: self.limits, stop }
    }

    fn solution(&self) -> Option<&Solution> {
        match &self.origin {
            Origin::Source(solution) => Some(solution),
            Origin::Command(_) => None,
        }
    }
}

impl Runner for Program {
    type Error = Error;

    fn run(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Error> {
        self.run_on(self.context(input, stop))
    }

    fn time_limit(&self) -> Duration {
        self.limits.cpu_time
    }

    fn runs_are_cheap(&self) -> bool {
        self.language().is_some_and(Language::is_native)
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = self.solution().map(Solution::notes).unwrap_or_default();
        notes.extend(self.remark.get().map(|&remark| remark.to_owned()));
        notes
    }

    fn inspect(&self, input: &str, stop: Stop<'_>) -> Option<Location> {
        self.solution()?.inspect(self.context(input, stop))
    }

    fn transcribe(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Error> {
        let limits = ResourceLimits {
            output: TRANSCRIPT_BYTES,
            kept_bytes: TRANSCRIPT_BYTES,
            ..self.limits
        };
        self.run_on(RunContext { limits, ..self.context(input, stop) })
    }

    fn language(&self) -> Option<Language> {
        Some(self.solution()?.language)
    }
}
