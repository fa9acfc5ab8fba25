//! Finds compilers and interpreters by trying them, once.
//!
//! A name on the `PATH` proves little. Windows has a `python3` that only opens its shop, and macOS a
//! `java` that only asks to be installed. A version manager's `python3` is a script that takes longer
//! than most solutions, and Oracle's `java` only starts the real one. So each candidate gets a small
//! task, and is asked where it really is.

use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use maxtile_core::Stop;

use super::error::Error;
use super::limits::ResourceLimits;
use super::scratch::{Invocation, Scratch};
use crate::run::Run;

pub(crate) const PYTHON: &[&str] = &["python3", "python", "py", "pypy3"];
pub(crate) const PYPY: &[&str] = &["pypy3", "pypy"];

/// Python 2 has no `buffer`, and so fails too.
const WHERE_PYTHON_IS: &str =
    "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// node takes its stack's size on trust, and dies without a word if the system gives less.
const WHERE_NODE_IS: &str =
    "try { (function again() { again() })() } catch {} process.stdout.write(process.execPath)";

/// In KiB: the former judge's, and what fits in 64, 8 and 1 MiB.
const NODE_STACKS: [u32; 4] = [65536, 60000, 7000, 900];

/// Homebrew's GCC has its version in its name.
const GCC_VERSIONS: std::ops::RangeInclusive<u32> = 9..=20;

/// A JVM prints its own warnings on standard output unless it is told otherwise. Java 8 has no `-Xlog`.
pub(crate) const QUIET_JVM: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr \
    -Xlog:disable -Xlog:all=warning:stderr";

/// Linker flags, one of which gives a program 512 MiB of stack where no limit of ours can. Microsoft's
/// comes first, since its linker only warns of the others, while GNU's refuses what it does not know.
const STACKS: &[&str] = if cfg!(windows) {
    &["/STACK:536870912", "-Wl,/STACK:536870912", "-Wl,--stack,536870912"]
} else if cfg!(target_vendor = "apple") {
    &["-Wl,-stack_size,0x20000000", ""]
} else {
    &[""]
};

/// What has been found, by the names that were looked for and the `PATH` of the time.
static FOUND: Mutex<BTreeMap<(String, Option<OsString>), Invocation>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy)]
pub(crate) struct Tools<'a> {
    pub(crate) scratch: &'a Scratch,
    pub(crate) stop: Stop<'a>,
}

impl Tools<'_> {
    pub(crate) fn python(self, names: &[&str]) -> Result<Invocation, Error> {
        find(&names.join(" or "), on_the_path(names), |python| {
            let place = self.attempt(&python.clone().arg("-c").arg(WHERE_PYTHON_IS))?.stdout;
            Ok(at([place.into()]).unwrap_or(python))
        })
    }

    /// With the largest stack that it can have here.
    pub(crate) fn node(self) -> Result<Invocation, Error> {
        find("node", on_the_path(&["node", "nodejs"]), |node| {
            first_that_works(NODE_STACKS, |size| {
                let stack = format!("--stack-size={size}");
                let place = self.attempt(&node.clone().arg(&stack).arg("-e").arg(WHERE_NODE_IS))?;
                Ok(at([place.stdout.into()]).unwrap_or(node.clone()).arg(stack))
            })
        })
    }

    /// `java` or `javac`, in the folder of the JVM that it runs on.
    pub(crate) fn jvm(self, name: &str) -> Result<Invocation, Error> {
        let in_home = |home: &Path| home.join("bin").join(name).with_extension(EXE_EXTENSION);
        let named = env::var_os("JAVA_HOME").and_then(|home| at([in_home(home.as_ref())]));
        let to_the_jvm = if name == "java" { "" } else { "-J" };
        find(name, on_the_path(&[name]).chain(named), |tool| {
            let ask =
                tool.clone().flags(&format!("{to_the_jvm}-XshowSettings:properties -version"));
            let settings = self.attempt(&ask)?.stderr;
            let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
            // Up to Java 8, the home is a folder inside the one that has `javac`.
            let homes = home.into_iter().flat_map(|home| Path::new(home).ancestors().take(2));
            Ok(at(homes.map(in_home)).unwrap_or(tool))
        })
    }

    /// The one that `CC` or `CXX` names, or else the first of the usual names.
    pub(crate) fn c_compiler(self, is_cpp: bool) -> Result<Invocation, Error> {
        let (variable, gcc, others) = match is_cpp {
            true => ("CXX", "g++", ["clang++", "c++"]),
            false => ("CC", "gcc", ["clang", "cc"]),
        };
        let chosen = env::var(variable).ok().filter(|words| !words.trim().is_empty());
        // It is a path, which may have spaces, or a command with flags.
        let chosen = chosen
            .map(|words| at([words.clone().into()]).unwrap_or(Invocation::default().flags(&words)));
        let usual = on_the_path(&[gcc]).chain(numbered(gcc)).chain(on_the_path(&others));
        let names = format!("{gcc} or {}", others.join(" or "));
        find(&names, chosen.into_iter().chain(usual), |tool| self.linking_c(tool, is_cpp))
    }

    /// For a source that only clang refuses. On macOS, a plain `g++` is clang too.
    pub(crate) fn numbered_gcc(self, is_cpp: bool) -> Result<Invocation, Error> {
        let gcc = if is_cpp { "g++" } else { "gcc" };
        find(gcc, numbered(gcc), |tool| self.linking_c(tool, is_cpp))
    }

    pub(crate) fn rustc(self) -> Result<Invocation, Error> {
        let source = self.scratch.write("probe.rs", "fn main() {}")?;
        find("rustc", on_the_path(&["rustc"]), |rustc| {
            let with = |stack: &str| rustc.clone().arg(format!("-Clink-args={stack}"));
            first_that_works(STACKS, |stack| self.building(with(stack), &source))
        })
    }

    /// Trying it would take seconds, so that waits until it has refused a source.
    pub(crate) fn kotlinc(self) -> Result<Invocation, Error> {
        find("kotlinc", on_the_path(&["kotlinc"]), Ok)
    }

    /// The real program behind the first word of a command, if that is a known interpreter.
    pub(crate) fn past_shims(self, word: &OsStr) -> Option<Invocation> {
        let tool = match word.to_str()? {
            "node" => self.node(),
            "java" => return Some(self.jvm("java").ok()?.flags(QUIET_JVM)),
            name @ ("python3" | "python" | "pypy3") => self.python(&[name]),
            _ => return None,
        };
        Some(Invocation::new(tool.ok()?.program()))
    }

    fn linking_c(self, compiler: Invocation, is_cpp: bool) -> Result<Invocation, Error> {
        let (name, header) = if is_cpp { ("probe.cpp", "cstdio") } else { ("probe.c", "stdio.h") };
        let source = self.scratch.write(name, format!("#include <{header}>\nint main() {{}}\n"))?;
        first_that_works(STACKS, |stack| self.building(compiler.clone().flags(stack), &source))
    }

    /// `compiler` itself, if it builds `source`. One may start, and lack its headers or its linker.
    fn building(self, compiler: Invocation, source: &Path) -> Result<Invocation, Error> {
        self.attempt(&compiler.clone().arg(source).arg("-o").arg(self.scratch.binary("probe")))?;
        Ok(compiler)
    }

    pub(crate) fn attempt(self, task: &Invocation) -> Result<Run, Error> {
        let run = self.scratch.build(task, ResourceLimits::TOOL, self.stop)?;
        if run.failure().is_none() {
            return Ok(run);
        }
        let said = run.stderr.lines().chain(run.stdout.lines()).next().unwrap_or(&run.ending);
        let what = format!("{} does not work", task.program().display());
        Err(Error::io(what)(io::Error::other(said.trim_end_matches('.'))))
    }
}

/// What `prepare` makes of the first candidate that works. `names` are for the user.
fn find(
    names: &str,
    candidates: impl Iterator<Item = Invocation>,
    prepare: impl Fn(Invocation) -> Result<Invocation, Error>,
) -> Result<Invocation, Error> {
    // Other threads wait, and do not try the same tool.
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (names.to_owned(), env::var_os("PATH"));
    if !found.contains_key(&key) {
        let mut candidates = candidates.peekable();
        candidates.peek().ok_or_else(|| Error::MissingTool(names.to_owned()))?;
        found.insert(key.clone(), first_that_works(candidates, prepare)?);
    }
    Ok(found[&key].clone())
}

/// If none of `ways` works, the first says why.
fn first_that_works<Way>(
    ways: impl IntoIterator<Item = Way>,
    attempt: impl Fn(Way) -> Result<Invocation, Error>,
) -> Result<Invocation, Error> {
    let mut first_error = None;
    for way in ways {
        match attempt(way) {
            Err(error @ Error::Io { .. }) => _ = first_error.get_or_insert(error),
            result => return result,
        }
    }
    Err(first_error.expect("there is a way to try"))
}

/// Every file of each name, since a stub may stand before the real one.
fn on_the_path<Name: AsRef<OsStr>>(names: &[Name]) -> impl Iterator<Item = Invocation> + use<Name> {
    let files = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    Vec::from_iter(files.map(Invocation::new)).into_iter()
}

/// `g++-15` and its like, the newest first.
fn numbered(gcc: &str) -> impl Iterator<Item = Invocation> {
    GCC_VERSIONS.rev().flat_map(move |version| on_the_path(&[format!("{gcc}-{version}")]))
}

/// The first of `paths` that is a file.
fn at(paths: impl IntoIterator<Item = PathBuf>) -> Option<Invocation> {
    paths.into_iter().find(|path| path.is_file()).map(Invocation::new)
}
