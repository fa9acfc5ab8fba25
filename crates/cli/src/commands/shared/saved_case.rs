//! Saves boards as `NAME.in`, and their answers as `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use maxtile_core::{Board, Tile};

use crate::commands::shared::destination::{FileKind, Files};

/// A folder that cases can be written to. It is made when the first one is.
pub(crate) struct CaseFolder<'a>(&'a Path);

impl<'a> CaseFolder<'a> {
    pub(crate) fn check(folder: &'a Path) -> Result<CaseFolder<'a>> {
        let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
        let cannot = || format!("cannot save to {}", folder.display());
        ensure!(nearest.is_dir(), "{}: {} is not a folder", cannot(), nearest.display());
        tempfile::tempfile_in(nearest).with_context(cannot)?;
        Ok(CaseFolder(folder))
    }

    /// Never overwrites another case: a name that is taken gets a number. Returns the input's path.
    pub(crate) fn save(&self, name: &str, board: &Board, answer: Tile) -> Result<PathBuf> {
        fs::create_dir_all(self.0)
            .with_context(|| format!("cannot create {}", self.0.display()))?;
        let texts = [("in", board.to_string()), ("out", format!("{answer}\n"))];
        let is_free = |input: &Path| -> bool {
            texts.iter().all(|(extension, text)| {
                let path = input.with_extension(extension);
                !path.exists() || fs::read_to_string(&path).is_ok_and(|saved| saved == *text)
            })
        };
        let mut input = self.0.join(format!("{name}.in"));
        for number in 2.. {
            if is_free(&input) {
                break;
            }
            input = self.0.join(format!("{name}-{number}.in"));
        }
        let mut files = Files::reading(None::<PathBuf>);
        for (extension, text) in texts {
            files.output(&input.with_extension(extension), FileKind::Case)?.write_quietly(text)?;
        }
        Ok(input)
    }
}
