//! Builds and runs somebody else's solution, under limits on CPU time, memory and output.
//!
//! The limits are there to survive mistakes. They are not a sandbox: the program runs with all the
//! rights of the user.
//!
//! On Linux, the first run makes the calling process a *subreaper*: from then on its orphaned
//! descendants become its children. That is how a program's memory is measured apart from ours.
//!
//! ```
//! # if cfg!(unix) {
//! use maxtile_judge::program::Program;
//! use maxtile_judge::{Fault, Runner};
//!
//! let program = Program::command(&["echo".into(), "16".into()])?;
//! let run = program.run("1\n16\n", &|| false)?.expect("nothing stopped it");
//! assert_eq!(run.fault(16), None);
//! assert_eq!(run.fault(32), Some(Fault::WrongAnswer));
//! # }
//! # Ok::<(), maxtile_judge::program::Error>(())
//! ```

mod build;
mod environment;
mod error;
mod input_file;
mod limits;
mod options;
#[cfg_attr(unix, path = "os/unix/mod.rs")]
#[cfg_attr(windows, path = "os/windows.rs")]
mod os;
pub(crate) mod outline;
mod run_folder;
mod runnable;
mod scan;
mod scratch;
mod solution;
#[cfg_attr(target_os = "linux", path = "os/unix/stopwatch.rs")]
#[cfg_attr(not(target_os = "linux"), path = "os/stopwatch.rs")]
mod stopwatch;
mod supervise;
mod tools;

pub use self::error::Error;
pub use self::options::RunOptions;
pub use self::runnable::Program;
