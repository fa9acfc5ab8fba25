//! What every build starts from, and what it gives.

use std::path::{Path, PathBuf};
use std::{fs, io};

use maxtile_core::Stop;
use maxtile_verdict::Run;

use crate::caps::Caps;
use crate::error::Error;
use crate::scan::Scan;
use crate::scratch::{Invocation, Scratch};

/// How a shell ends if its command is missing or cannot be executed. Many compilers are wrapper
/// scripts, and a broken one is no fault of the source.
const CANNOT_EXECUTE: [&str; 2] = ["exit status: 126", "exit status: 127"];

pub(crate) struct Workshop<'a> {
    /// The source file, as the user named it.
    pub(crate) file: &'a Path,
    pub(crate) absolute: PathBuf,
    /// The source as text, whatever its encoding.
    pub(crate) text: &'a str,
    pub(crate) is_utf8: bool,
    pub(crate) scan: &'a Scan,
    pub(crate) scratch: &'a Scratch,
    pub(crate) stop: Stop<'a>,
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
    /// The same run with a small stack, if it cannot overflow its own within the memory limit.
    pub(crate) with_small_stack: Option<Invocation>,
    pub(crate) note: Option<&'static str>,
}

impl Built {
    pub(super) fn new(run: Invocation, from: &Path) -> Built {
        Built { run, from: from.to_owned(), ..Built::default() }
    }
}

impl Workshop<'_> {
    /// The folder that holds the source.
    pub(super) fn home(&self) -> &Path {
        self.absolute.parent().unwrap_or(&self.absolute)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub(super) fn copy_as(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let copy = self.path(name);
        fs::write(&copy, contents).map_err(Error::io(copy.display()))?;
        Ok(copy)
    }

    /// Runs a compiler on `from`. Its complaints are given under the user's name for that file.
    pub(super) fn compile(&self, compiler: &Invocation, from: &Path) -> Result<Run, Error> {
        let run = self.scratch.run(compiler, None, "", Caps::BUILD, self.stop)?;
        let run = run.ok_or(Error::Stopped)?;
        if run.failure().is_none() {
            return Ok(run);
        }
        let said = format!("{}\n{}", run.stdout, run.stderr);
        let said = said.trim().replace(&*from.to_string_lossy(), &self.file.to_string_lossy());
        if CANNOT_EXECUTE.contains(&run.ending.as_str()) {
            return Err(Error::io("the compiler does not start")(io::Error::other(said)));
        }
        Err(self.refusal(if said.is_empty() { run.ending } else { said }))
    }

    pub(super) fn refusal(&self, message: String) -> Error {
        Error::Compile { file: self.file.to_owned(), message }
    }
}

/// The first of `ways` in which the source builds. If there is none, the first, which is the
/// likeliest, says why. A compiler that is missing for a later way is therefore no error.
pub(super) fn first_that_builds<Way>(
    ways: impl IntoIterator<Item = Way>,
    build: impl Fn(Way) -> Result<Built, Error>,
) -> Result<Built, Error> {
    let mut first_refusal = None;
    for way in ways {
        match build(way) {
            Err(Error::MissingTool(_)) if first_refusal.is_some() => {}
            Err(refusal @ Error::Compile { .. }) => _ = first_refusal.get_or_insert(refusal),
            result => return result,
        }
    }
    Err(first_refusal.expect("there is a way to try"))
}
