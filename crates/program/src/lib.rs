//! Builds and runs somebody else's solution, under limits on time, memory and output.
//!
//! The limits are there to survive mistakes. They are not a sandbox: the program runs with all the
//! rights of the user.
//!
//! ```
//! # if cfg!(unix) {
//! use maxtile_program::{Fault, Program};
//!
//! let program = Program::command(&["echo".into(), "16".into()])?;
//! let run = program.run("1\n16\n", &|| false)?.expect("nothing stopped it");
//! assert_eq!(run.fault(16), None);
//! assert_eq!(run.fault(32), Some(Fault::WrongAnswer));
//! # }
//! # Ok::<(), maxtile_program::Error>(())
//! ```

mod language;
#[cfg_attr(unix, path = "os/unix.rs")]
#[cfg_attr(not(unix), path = "os/other.rs")]
mod os;
mod supervise;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub use maxtile_core::Stop;
pub use maxtile_verdict::{Fault, Location, Run, Runner};
use tempfile::TempDir;

use crate::language::Language;
use crate::supervise::{Caps, supervise};

/// The judges' limit.
const RUN_MEMORY: u64 = 512 << 20;

/// A compiler may take this much: far more than any solution needs, but not for ever.
const BUILD_CAPS: Caps = Caps { time: Duration::from_secs(120), memory: 4 << 30 };

/// Why a program could not be built or started. A program that misbehaves is a [`Fault`] instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file's extension is not one of a known language.
    #[error("{0}: unknown language; expected .c, .cpp, .py, .java, .rs or .js")]
    UnknownLanguage(PathBuf),
    /// A compiler or interpreter is not on the `PATH`.
    #[error("{0} is needed, but is not on the PATH")]
    MissingTool(String),
    /// The compiler refused the source.
    #[error("{file} does not compile:\n{message}")]
    Compile {
        /// The source file.
        file: PathBuf,
        /// What the compiler said.
        message: String,
    },
    /// The system refused something.
    #[error("{what}: {error}")]
    Io {
        /// What was being done.
        what: String,
        /// What the system said.
        error: io::Error,
    },
    /// The build was told to stop.
    #[error("stopped before the program was built")]
    Stopped,
}

impl Error {
    fn io(what: impl ToString) -> impl FnOnce(io::Error) -> Error {
        move |error| Error::Io { what: what.to_string(), error }
    }
}

/// A solution that is ready to run. Dropping it removes its files and any process it left behind.
#[derive(Debug)]
pub struct Program {
    command: Vec<OsString>,
    folder: TempDir,
    /// A user's own command may name relative paths. Anything else runs in the temporary folder.
    runs_in_folder: bool,
    native: bool,
    timeout: Duration,
}

impl Program {
    /// Compiles `source` in a temporary folder. Its extension names the language.
    pub fn build(source: &Path, stop: Stop<'_>) -> Result<Program, Error> {
        let language =
            Language::of(source).ok_or_else(|| Error::UnknownLanguage(source.to_owned()))?;
        let mut program = Program::new(Vec::new(), language.is_native())?;
        let recipe = language.recipe(source, program.folder.path())?;
        let attempt = |extra: Option<&str>| -> Result<Run, Error> {
            let mut command = program.process(&recipe.build);
            command.args(extra);
            supervise(command, "", program.folder.path(), BUILD_CAPS, stop)?.ok_or(Error::Stopped)
        };
        let build = attempt(None)?;
        if let Some(message) = complaint(&build)
            && (recipe.retry_with.is_none() || attempt(recipe.retry_with)?.failure().is_some())
        {
            return Err(Error::Compile { file: source.to_owned(), message });
        }
        (program.command, program.runs_in_folder) = (recipe.run, true);
        if Path::new(&build.stdout).is_file() {
            program.command[0] = build.stdout.into();
        }
        Ok(program)
    }

    /// A command with its arguments, to run as it is.
    pub fn command(words: &[OsString]) -> Result<Program, Error> {
        if words.is_empty() {
            return Err(Error::MissingTool("a command".to_owned()));
        }
        Program::new(words.to_vec(), false)
    }

    fn new(command: Vec<OsString>, native: bool) -> Result<Program, Error> {
        let folder = TempDir::with_prefix("maxtile-")
            .map_err(Error::io("cannot make a temporary folder"))?;
        let timeout = Duration::from_secs(if native { 2 } else { 10 });
        Ok(Program { command, folder, runs_in_folder: false, native, timeout })
    }

    /// Sets the time that one run may take. The default is 2 s for native code, and 10 s otherwise.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Program {
        self.timeout = timeout;
        self
    }

    /// The time that one run may take.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Whether this is known to be machine code, which starts in about a millisecond.
    pub fn is_native(&self) -> bool {
        self.native
    }

    /// Runs one process on `input`. `None` if `stop` ended it.
    pub fn run(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Error> {
        let caps = Caps { time: self.timeout, memory: RUN_MEMORY };
        supervise(self.process(&self.command), input, self.folder.path(), caps, stop)
    }

    fn process(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        // Whatever it puts in the temporary folder goes when ours does.
        command.args(&words[1..]).env("TMPDIR", self.folder.path());
        if self.runs_in_folder {
            command.current_dir(self.folder.path());
        }
        command
    }
}

impl Runner for Program {
    type Error = Error;

    fn run(&self, input: &str, stop: Stop<'_>) -> Result<Option<Run>, Error> {
        Program::run(self, input, stop)
    }

    fn time_limit(&self) -> Duration {
        self.timeout
    }

    fn runs_are_cheap(&self) -> bool {
        self.native
    }
}

/// Everything that a failed compiler said.
fn complaint(build: &Run) -> Option<String> {
    let message = format!("{}\n{}", build.stdout, build.stderr).trim().to_owned();
    build.failure().map(|_| if message.is_empty() { build.ending.clone() } else { message })
}

impl Drop for Program {
    fn drop(&mut self) {
        os::kill_strays(&format!("TMPDIR={}", self.folder.path().display()));
    }
}
