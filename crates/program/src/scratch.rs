//! A program's temporary folder, through which all its processes are started.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use maxtile_core::Stop;
use maxtile_verdict::Run;
use tempfile::TempDir;

use crate::caps::Caps;
use crate::error::Error;
use crate::os;
use crate::supervise::supervise;

/// A command line, with what it needs in its environment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invocation {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl Invocation {
    pub(crate) fn new(program: impl AsRef<OsStr>) -> Invocation {
        Invocation::default().arg(program)
    }

    /// The first of `tools` that is installed.
    pub(crate) fn of_tool(tools: &[&str]) -> Result<Invocation, Error> {
        let found = tools.iter().find_map(|tool| which::which(tool).ok());
        found.map(Invocation::new).ok_or_else(|| Error::MissingTool(tools.join(" or ")))
    }

    pub(crate) fn arg(mut self, word: impl AsRef<OsStr>) -> Invocation {
        self.words.push(word.as_ref().to_owned());
        self
    }

    /// Adds words of our own, which are split at spaces.
    pub(crate) fn flags(self, flags: &str) -> Invocation {
        flags.split_whitespace().fold(self, Invocation::arg)
    }

    pub(crate) fn variable(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Invocation {
        self.variables.push((name, value.as_ref().to_owned()));
        self
    }
}

/// Dropping it removes its files, and any process that was left behind.
#[derive(Debug)]
pub(crate) struct Scratch {
    path: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    pub(crate) fn new() -> Result<Scratch, Error> {
        let make = || -> io::Result<Scratch> {
            let folder = TempDir::with_prefix("maxtile-")?;
            // Programs name files with every link followed. On Windows that form confuses compilers.
            let path = folder.path();
            let path = if cfg!(unix) { path.canonicalize()? } else { path.to_owned() };
            Ok(Scratch { path, _folder: folder })
        };
        make().map_err(Error::io("cannot make a temporary folder"))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Runs one process, in `folder` or else in our own. `None` if `stop` ended it.
    pub(crate) fn run(
        &self,
        invocation: &Invocation,
        folder: Option<&Path>,
        input: &str,
        caps: Caps,
        stop: Stop<'_>,
    ) -> Result<Option<Run>, Error> {
        let attempt = || -> io::Result<Option<Run>> {
            let mut command = os::command(&invocation.words)?;
            // Whatever it puts in the temporary folder goes when ours does.
            command.envs(invocation.variables.iter().cloned()).env("TMPDIR", &self.path);
            if let Some(folder) = folder {
                command.current_dir(folder);
            }
            supervise(command, input, &self.path, caps, stop)
        };
        attempt().map_err(Error::io(format!("cannot run {}", invocation.words[0].display())))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::kill_strays(&format!("TMPDIR={}", self.path.display()));
    }
}
