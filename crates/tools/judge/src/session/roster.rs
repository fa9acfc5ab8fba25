//! Which programs are to be judged.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use maxtile_boards::text::display_path;

use super::parts::parts_of_programs;
use crate::folder::{self, PassedOver, Reason, is_archive};
use crate::program::{Error, Program};
use crate::shell::{quoted, shell_quote, shell_quote_path};

pub enum Candidate<'a> {
    Source(PathBuf),
    Command(&'a [OsString]),
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Candidate::Source(path) => display_path(path),
            Candidate::Command(words) => quoted(words),
        }
    }

    /// How another command would be told of it.
    pub fn arguments(&self) -> String {
        match self {
            Candidate::Source(path) => shell_quote_path(path),
            Candidate::Command(words) => {
                format!("-- {}", words.iter().map(shell_quote).collect::<Vec<String>>().join(" "))
            }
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

pub struct Roster<'a> {
    /// Each source file once, in the order of the paths, and then the command if there is one.
    pub candidates: Vec<Candidate<'a>>,
    pub passed_over: PassedOver,
}

impl<'a> Roster<'a> {
    /// A file among `paths` is judged whatever it is. Only a folder's files may be passed over.
    /// If nothing is left, `note` is told of those.
    pub fn of(
        paths: &[PathBuf],
        command: &'a [OsString],
        tests: Option<&Path>,
        note: fn(String),
    ) -> Result<Roster<'a>> {
        let (mut sources, mut passed_over) = (Vec::new(), PassedOver::default());
        for path in paths {
            if fs::metadata(path).with_context(|| display_path(path))?.is_dir() {
                sources.extend(programs_in(path, &mut passed_over));
            } else {
                sources.push(path.clone());
            }
        }
        if command.is_empty() && !sources.iter().any(|source| Program::knows_language_of(source)) {
            passed_over.notes().for_each(note);
            return Err(nothing_to_judge(paths, sources.first()));
        }

        let mut seen = HashSet::new();
        sources.retain(|source| seen.insert(absolute(source)));
        // The tests may be kept among the programs.
        let tests = tests
            .map(absolute)
            .filter(|tests| !seen.iter().any(|source| source.starts_with(tests)));
        passed_over.forget(|path| {
            let path = absolute(path);
            seen.contains(&path) || tests.as_ref().is_some_and(|tests| path.starts_with(tests))
        });
        let command = (!command.is_empty()).then_some(Candidate::Command(command));
        let candidates = sources.into_iter().map(Candidate::Source).chain(command).collect();
        Ok(Roster { candidates, passed_over })
    }
}

fn programs_in(folder: &Path, passed_over: &mut PassedOver) -> Vec<PathBuf> {
    let files = folder::files(folder, passed_over).into_iter();
    let (mut sources, others): (Vec<PathBuf>, Vec<PathBuf>) =
        files.partition(|file| Program::knows_language_of(file));
    for file in others {
        let reason = if is_archive(&file) {
            Reason::Archive
        } else if file.extension().is_some_and(|last| last.eq_ignore_ascii_case("txt"))
            && Program::knows_language_of(&file.with_extension(""))
        {
            Reason::Misnamed
        } else {
            Reason::UnknownLanguage
        };
        passed_over.add(&file, reason);
    }
    let parts = parts_of_programs(folder, &sources);
    for part in sources.extract_if(.., |source| parts.contains(source)) {
        passed_over.add(&part, Reason::PartOfAProgram);
    }
    sources
}

fn nothing_to_judge(paths: &[PathBuf], named: Option<&PathBuf>) -> anyhow::Error {
    match named {
        Some(file) if is_archive(file) => {
            anyhow!("{}: this is an archive; unpack it, and judge the folder", display_path(file))
        }
        Some(file) => Error::UnknownLanguage(file.clone()).into(),
        None => anyhow!(
            "no .c, .cpp, .py, .java, .kt, .rs or .js program is in {}. For any other language, \
             give the command that runs it, as in `maxtile judge -- COMMAND`",
            paths.iter().map(|path| display_path(path)).collect::<Vec<String>>().join(", ")
        ),
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
