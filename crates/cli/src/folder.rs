//! Folders of test cases: boards in `NAME.in`, and their answers in `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maxtile_text::{Case, printable};

use crate::input::read_file;

/// Every case with the name of its file. A `.out` file's answers are the claims.
pub fn read(folder: &Path) -> Result<Vec<(String, Case)>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.with_context(|| folder.display().to_string())?;
    paths.sort();
    let with_extension = |extension: &'static str| {
        paths.iter().filter(move |path| path.extension().is_some_and(|own| own == extension))
    };
    // `a.out` is a compiler's output, not a test's.
    if let Some(orphan) = with_extension("out")
        .find(|path| !path.with_extension("in").exists() && !path.ends_with("a.out"))
    {
        bail!("{}: there is no .in file beside it", orphan.display());
    }

    let mut named = Vec::new();
    for path in with_extension("in") {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        named.extend(read_pair(path)?.into_iter().map(|case| (name.clone(), case)));
    }
    ensure!(!named.is_empty(), "{}: this folder holds no .in files", folder.display());
    Ok(named)
}

fn read_pair(input: &Path) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = read_file(input, maxtile_text::read)?.iter().collect();
    let output = input.with_extension("out");
    if output.exists() {
        let answers = read_file(&output, maxtile_text::read_answers)?;
        ensure!(
            answers.len() == cases.len(),
            "{}: expected one answer for each board in the .in file; it has {} for {}",
            output.display(),
            answers.len(),
            cases.len()
        );
        for (case, answer) in cases.iter_mut().zip(answers) {
            case.claimed = Some(answer);
        }
    }
    Ok(cases)
}
