//! A program's temporary folder, through which all its processes are started.

use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use maxtile_core::Stop;
use tempfile::TempDir;

use super::environment::Environment;
use super::error::Error;
use super::limits::{MIB, ResourceLimits};
use super::os;
use super::supervise::supervise;
use crate::run::Run;

/// With less room than this, a failure may be the disk's. A compiler removes what it could not finish.
const ROOM_FOR_A_BUILD: u64 = 16 * MIB;
const ROOM_FOR_A_RUN: u64 = 16 << 10;

/// A command line, with what it needs in its environment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invocation {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    environment: Environment,
}

impl Invocation {
    pub(crate) fn new(program: impl AsRef<OsStr>) -> Invocation {
        Invocation::default().arg(program)
    }

    pub(crate) fn program(&self) -> &Path {
        Path::new(&self.words[0])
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

    pub(crate) fn in_fixed_environment(self) -> Invocation {
        Invocation { environment: Environment::Fixed, ..self }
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

    /// The path for an executable file.
    pub(crate) fn binary(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(EXE_EXTENSION)
    }

    /// Makes a file, and any folders that its name has.
    pub(crate) fn write(
        &self,
        name: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> Result<PathBuf, Error> {
        let file = self.path.join(name);
        let made = fs::create_dir_all(file.parent().unwrap_or(&self.path));
        made.and_then(|()| fs::write(&file, contents)).map_err(Error::io(file.display()))?;
        Ok(file)
    }

    /// Runs a compiler or another tool. Being stopped is [`Error::Stopped`].
    pub(crate) fn build(
        &self,
        tool: &Invocation,
        limits: ResourceLimits,
        stop: Stop<'_>,
    ) -> Result<Run, Error> {
        let run = self.run(tool, None, "", limits, stop)?.ok_or(Error::Stopped)?;
        if run.failure().is_some() {
            self.ensure_room(ROOM_FOR_A_BUILD)?;
        }
        Ok(run)
    }

    /// Runs one process, in `folder` or else in our own. `None` if `stop` ended it.
    pub(crate) fn run(
        &self,
        invocation: &Invocation,
        folder: Option<&Path>,
        input: &str,
        limits: ResourceLimits,
        stop: Stop<'_>,
    ) -> Result<Option<Run>, Error> {
        let attempt = || -> io::Result<Option<Run>> {
            let mut command = os::command(&invocation.words)?;
            invocation.environment.apply(&mut command);
            command.envs(invocation.variables.iter().cloned());
            // Whatever it puts in the temporary folder goes when ours does.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.path)));
            if let Some(folder) = folder {
                command.current_dir(folder);
            }
            supervise(command, input, &self.path, limits, stop)
        };
        let cannot = format!("cannot run {}", invocation.program().display());
        let run = attempt().map_err(Error::io(cannot))?;
        if run.as_ref().is_some_and(|run| run.answer().is_none()) {
            self.ensure_room(ROOM_FOR_A_RUN)?;
        }
        Ok(run)
    }

    /// Writing tells of a quota too, which the disk's free space would not.
    fn ensure_room(&self, bytes: u64) -> Result<(), Error> {
        let file = tempfile::tempfile_in(&self.path);
        let written = file.and_then(|mut file| io::copy(&mut io::repeat(0).take(bytes), &mut file));
        written.map(drop).map_err(Error::io(self.path.display()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::kill_strays(&self.path);
        #[cfg(unix)]
        unlock(&self.path);
    }
}

/// Nothing can be removed from a folder that a program has made read-only.
#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    // The type of a link is its own, so none is followed.
    for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())) {
        unlock(&entry.path());
    }
}
