//! Where boards come from: a file, or standard input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maxtile_boards::read::Cases;
use maxtile_boards::text::{display_path, printable};
use maxtile_judge::folder::read_file;

use crate::commands::shared::output::note;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// Boards, in the judge's format or as pasted; `-` or nothing is standard input
    file: Option<PathBuf>,
}

impl Input {
    pub(crate) fn of(file: &Path) -> Input {
        Input { file: Some(file.to_owned()) }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.path().filter(|path| path.is_dir())
    }

    pub(crate) fn name(&self) -> String {
        self.path()
            .map_or_else(|| "standard input".to_owned(), |path| printable(&display_path(path)))
    }

    pub(crate) fn read(&self) -> Result<Cases> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                note(
                    "Paste boards, and end with Ctrl-D (Ctrl-Z on Windows). `maxtile --help` lists the commands.",
                );
            }
            return maxtile_boards::read::read(io::stdin().lock()).with_context(|| self.name());
        };
        read_file(path, maxtile_boards::read::read)
    }
}
