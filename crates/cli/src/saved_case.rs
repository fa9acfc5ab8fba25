//! Saves a board as `NAME.in`, and its answer as `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maxtile_core::{Board, Tile};

use crate::destination::{Files, Kind};

/// Never overwrites another case: a name that is taken gets a number.
pub fn save(folder: &Path, name: &str, board: &Board, answer: Tile) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let board = board.to_string();
    let mut path = folder.join(format!("{name}.in"));
    for number in 2.. {
        if !path.exists() || fs::read_to_string(&path).is_ok_and(|saved| saved == board) {
            break;
        }
        path = folder.join(format!("{name}-{number}.in"));
    }
    let mut files = Files::reading(None::<PathBuf>);
    let input = files.output(&path, Kind::Case)?;
    let output = files.output(&path.with_extension("out"), Kind::Case)?;
    input.write(board)?;
    output.write(format!("{answer}\n"))
}
