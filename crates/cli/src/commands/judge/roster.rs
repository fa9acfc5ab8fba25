//! Which programs are to be judged.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maxtile_program::{Error, Program};

use crate::folder;
use crate::program_choice::quoted;

pub enum Candidate<'a> {
    Source(PathBuf),
    Command(&'a [OsString]),
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Candidate::Source(path) => path.display().to_string(),
            Candidate::Command(words) => quoted(words),
        }
    }

    /// How another command would be told of it.
    pub fn arguments(&self) -> String {
        match self {
            Candidate::Source(path) if self.name().starts_with('-') => {
                quoted(&[Path::new(".").join(path).into()])
            }
            Candidate::Source(path) => quoted(&[path.into()]),
            Candidate::Command(words) => format!("-- {}", quoted(words)),
        }
    }

    /// What it may be kept in.
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Candidate::Source(path) => vec![path],
            Candidate::Command(words) => words.iter().map(Path::new).collect(),
        }
    }
}

/// Each source file once, in the order of `paths`, and then the command if there is one.
pub fn find<'a>(paths: &[PathBuf], command: &'a [OsString]) -> Result<Vec<Candidate<'a>>> {
    let mut sources = Vec::new();
    for path in paths {
        if fs::metadata(path).with_context(|| path.display().to_string())?.is_dir() {
            let (known, unknown): (Vec<PathBuf>, Vec<PathBuf>) =
                folder::files(path)?.into_iter().partition(|file| Program::knows_language_of(file));
            folder::note_passed_over("as in no known language", &unknown);
            sources.extend(known);
        } else {
            sources.push(path.clone());
        }
    }
    if command.is_empty() && !sources.iter().any(|source| Program::knows_language_of(source)) {
        ensure!(
            !sources.is_empty(),
            "no .c, .cpp, .py, .java, .kt, .rs or .js file is in {}. For any other language, give \
             the command that runs it, as in `maxtile judge -- COMMAND`",
            quoted(&paths.iter().map(OsString::from).collect::<Vec<OsString>>())
        );
        bail!(Error::UnknownLanguage(sources.remove(0)));
    }

    let mut seen = HashSet::new();
    sources.retain(|source| seen.insert(std::path::absolute(source).unwrap_or(source.clone())));
    let command = (!command.is_empty()).then_some(Candidate::Command(command));
    Ok(sources.into_iter().map(Candidate::Source).chain(command).collect())
}
