//! A folder of programs, and the means to run one of them on one board.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "some tests need Linux"))]

use std::fs;
use std::path::{Path, PathBuf};

use maxtile_judge::program::{Program, RunOptions};
use maxtile_judge::{Run, Runner};

use crate::common::{Finished, SAMPLE, command, is_installed, run};

pub(crate) const MAXTILE: &str = env!("CARGO_BIN_EXE_maxtile");

pub(crate) struct Folder(tempfile::TempDir);

impl Folder {
    pub(crate) fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.join(name)).unwrap()
    }

    /// Runs `maxtile` in this folder. `words` is split at spaces.
    pub(crate) fn maxtile(&self, words: &str) -> Finished {
        run(command().current_dir(self.path()).args(words.split_whitespace()))
    }

    pub(crate) fn build(&self, name: &str) -> Program {
        RunOptions::default()
            .compile(&self.join(name), &|| false)
            .unwrap_or_else(|error| panic!("{error}"))
    }
}

pub(crate) fn script(text: &str) -> Program {
    Program::command(&["sh".into(), "-c".into(), text.into()]).unwrap()
}

/// The sample's answer is 16.
pub(crate) fn on_sample(program: &Program) -> Run {
    program.run(SAMPLE, &|| false).unwrap().unwrap()
}

/// Whether the tool for this file is there. The tests need nothing but Rust, so they skip a
/// language that is not installed, and say so.
pub(crate) fn can_build(name: &str) -> bool {
    is_installed(match name.rsplit('.').next().unwrap() {
        "c" | "cpp" => "g++",
        "rs" => "rustc",
        "java" => "javac",
        "kt" => "kotlinc",
        "py" if cfg!(windows) => "python",
        "py" => "python3",
        _ => "node",
    })
}

/// The Windows build of GCC that the tests get under Wine is GCC 5.
pub(crate) fn has_recent_gcc() -> bool {
    let version = std::process::Command::new("g++").arg("-dumpversion").output();
    let major = version.ok().and_then(|said| {
        String::from_utf8(said.stdout).ok()?.trim().split('.').next()?.parse().ok()
    });
    major >= Some(10)
}
