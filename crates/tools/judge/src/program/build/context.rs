//! What every build starts from, and what it gives.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use maxtile_core::Stop;

use crate::fault::Fault;
use crate::program::error::Error;
use crate::program::limits::ResourceLimits;
use crate::program::scan::Scan;
use crate::program::scratch::{Invocation, Scratch};
use crate::program::tools::Tools;
use crate::run::Run;

/// How a shell ends if its command is missing or cannot be executed. Many compilers are wrapper
/// scripts, and a broken one is no fault of the source.
const CANNOT_EXECUTE: [&str; 2] = ["exit status: 126", "exit status: 127"];

/// How GCC, clang, rustc, javac and kotlinc tell of a fault of their own.
const COMPILER_CRASHED: [&str; 6] = [
    "internal compiler error",
    "signal terminated program",
    "PLEASE submit a bug report",
    "the compiler unexpectedly panicked",
    "An exception has occurred in the compiler",
    "exception: org.jetbrains",
];

pub(crate) struct BuildContext<'a> {
    /// The source file, as the user named it.
    pub(crate) file: &'a Path,
    pub(crate) absolute: PathBuf,
    /// The source as text, whatever its encoding.
    pub(crate) text: &'a str,
    pub(crate) is_utf8: bool,
    pub(crate) scan: &'a Scan,
    pub(crate) scratch: &'a Scratch,
    pub(crate) stop: Stop<'a>,
    /// The CPU time that compilers may still spend on this file.
    pub(crate) time_left: Cell<Duration>,
}

#[derive(Debug, Default)]
pub(crate) struct Built {
    pub(crate) run: Invocation,
    /// The file that was built, whose name tracebacks give: the source, or a copy.
    pub(crate) from: PathBuf,
    /// Whether each run gets its own copy of that file, so that what lies beside it is ours too.
    pub(crate) is_copied_for_each_run: bool,
    /// The compiler with its flags and source, if it has sanitizers.
    pub(crate) compiler: Option<Invocation>,
    /// The same run with a small stack, if its own may not overflow before another limit is reached.
    pub(crate) with_small_stack: Option<Invocation>,
    /// Whether it takes `dev/stdin` for the `/dev/stdin` that Windows lacks.
    pub(crate) has_prelude: bool,
    pub(crate) note: Option<&'static str>,
}

impl Built {
    pub(super) fn new(run: Invocation, from: &Path) -> Built {
        Built { run, from: from.to_owned(), ..Built::default() }
    }
}

impl BuildContext<'_> {
    /// The folder that holds the source.
    pub(super) fn home(&self) -> &Path {
        self.absolute.parent().unwrap_or(&self.absolute)
    }

    pub(super) fn tools(&self) -> Tools<'_> {
        Tools { scratch: self.scratch, stop: self.stop }
    }

    /// Runs a compiler on `from`. Its complaints are given under the user's name for that file.
    pub(super) fn compile(&self, compiler: &Invocation, from: &Path) -> Result<Run, Error> {
        let limits = ResourceLimits { cpu_time: self.time_left.get(), ..ResourceLimits::BUILD };
        let run = self.scratch.build(compiler, limits, self.stop)?;
        self.time_left.set(limits.cpu_time.saturating_sub(run.cpu_time));
        if run.failure().is_none() {
            return Ok(run);
        } else if run.failure() == Some(Fault::Timeout) {
            self.time_left.set(Duration::ZERO);
            let limit = ResourceLimits::BUILD.cpu_time.as_secs();
            return Err(self.refusal(format!("error: the compiler had not ended after {limit} s")));
        }
        let said = format!("{}\n{}", run.stdout, run.stderr);
        let said = said.trim().replace(&*from.to_string_lossy(), &self.file.to_string_lossy());
        if CANNOT_EXECUTE.contains(&run.ending.as_str()) {
            return Err(Error::io("the compiler does not start")(io::Error::other(said)));
        }
        let said = if said.is_empty() { run.ending.clone() } else { said };
        let crash =
            said.lines().find(|line| COMPILER_CRASHED.iter().any(|sign| line.contains(sign)));
        let is_about_a_source = ["error:", "SyntaxError", &self.file.to_string_lossy()]
            .iter()
            .any(|sign| said.contains(sign));
        let complaint = said.lines().find(|line| !line.is_empty() && !line.starts_with("WARNING"));
        match crash.or(complaint.filter(|_| !is_about_a_source)) {
            Some(cause) if run.failure() == Some(Fault::Crash) => Err(self.undecided(format!(
                "{} itself failed. To find out, try another version ({cause})",
                compiler.program().display()
            ))),
            _ => Err(self.refusal(said)),
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.time_left.get().is_zero()
    }

    pub(super) fn refusal(&self, message: String) -> Error {
        Error::Compile { file: self.file.to_owned(), message }
    }

    pub(super) fn undecided(&self, reason: String) -> Error {
        Error::Undecided { file: self.file.to_owned(), reason }
    }

    /// The first of `ways` in which the source builds. If there is none, the first, which is the
    /// likeliest, says why.
    pub(super) fn first_that_builds<Way>(
        &self,
        ways: impl IntoIterator<Item = Way>,
        build: impl Fn(Way) -> Result<Built, Error>,
    ) -> Result<Built, Error> {
        let mut first_refusal = None;
        for way in ways {
            match build(way) {
                Err(refusal @ Error::Compile { .. }) if !self.is_out_of_time() => {
                    first_refusal.get_or_insert(refusal);
                }
                result => return result,
            }
        }
        Err(first_refusal.expect("there is a way to try"))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_that_does_not_end_is_waited_for_once() {
        let (scratch, file, tries) = (Scratch::new().unwrap(), Path::new("a.c"), Cell::new(0));
        let context = BuildContext {
            file,
            absolute: file.into(),
            text: "",
            is_utf8: true,
            scan: &Scan::default(),
            scratch: &scratch,
            stop: &|| false,
            time_left: Cell::new(Duration::from_millis(100)),
        };
        let endless = Invocation::new("sh").arg("-c").arg("while :; do :; done");
        let refusal = context.first_that_builds(0..3, |_| {
            tries.set(tries.get() + 1);
            context.compile(&endless, file).map(|_| Built::default())
        });
        assert!(refusal.unwrap_err().to_string().contains("had not ended after 120 s"));
        assert_eq!(tries.get(), 1);
    }
}
