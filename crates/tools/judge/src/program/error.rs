//! What can go wrong on our side.

use std::path::PathBuf;
use std::{env, io};

/// Why a program could not be built or started. A program that misbehaves has a
/// [`Fault`](crate::Fault) instead.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file's extension is not one of a known language.
    #[error(
        "{0}: unknown language; expected .c, .cpp, .py, .java, .kt, .rs or .js. \
         For any other, give the command that runs it, as in `maxtile judge -- COMMAND`"
    )]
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
    /// This machine cannot show what a judge would make of it, as when only clang refuses it.
    #[error("{file} cannot be judged here: {reason}")]
    Undecided {
        /// The source file.
        file: PathBuf,
        /// Why not, and how to find out.
        reason: String,
    },
    /// The system refused something.
    #[error("{what}: {error}")]
    Io {
        /// What was being done.
        what: String,
        /// What the system said.
        error: io::Error,
    },
    #[error("stopped before the program was built")]
    Stopped,
}

impl Error {
    pub(crate) fn io(what: impl ToString) -> impl FnOnce(io::Error) -> Error {
        move |error| {
            // We write nowhere else.
            let what = match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => format!(
                    "the disk of the temporary folder {} is full. Make room, or name another in {}",
                    env::temp_dir().display(),
                    if cfg!(windows) { "TMP" } else { "TMPDIR" }
                ),
                _ => what.to_string(),
            };
            Error::Io { what, error }
        }
    }
}
