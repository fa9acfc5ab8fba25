//! Where boards come from: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maxtile_text::{Cases, printable};

use crate::names::legible;
use crate::output::note;

#[derive(clap::Args)]
pub struct Input {
    /// Boards, in the judge's format or as pasted; `-` or nothing is standard input
    file: Option<PathBuf>,
}

impl Input {
    pub fn of(file: &Path) -> Input {
        Input { file: Some(file.to_owned()) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn name(&self) -> String {
        self.path().map_or_else(|| "standard input".to_owned(), |path| printable(&legible(path)))
    }

    pub fn read(&self) -> Result<Cases> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                note(
                    "Paste boards, and end with Ctrl-D (Ctrl-Z on Windows). `maxtile --help` lists the commands.",
                );
            }
            return maxtile_text::read(io::stdin().lock()).with_context(|| self.name());
        };
        read_file(path, maxtile_text::read)
    }
}

/// Opens `path` for `read`, and names it in any error.
pub fn read_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    read: impl FnOnce(File) -> Result<T, E>,
) -> Result<T> {
    let opened = File::open(path).map_err(anyhow::Error::from);
    opened
        .and_then(|file| read(file).map_err(Into::into))
        .with_context(|| printable(&legible(path)))
}
