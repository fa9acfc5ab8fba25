//! Finds out which file a program reads its board from, once it has ignored standard input.
//!
//! No file is offered before that, so a program that only reads a file if it exists behaves as on a judge.

use std::collections::BTreeSet;

use super::error::Error;
use super::run_folder::{RunFolder, is_relative};
use crate::run::Run;

/// What comes before and after a missing file's name: in Python, node, the JVM and `missing_files.c`.
const COMPLAINTS: [(&str, &str); 5] = [
    ("No such file or directory: '", "'"),
    ("no such file or directory, open '", "'"),
    ("FileNotFoundException: ", " ("),
    ("NoSuchFileException: ", ""),
    ("missing file: ", ""),
];

/// A program that misses a new file in every trial is followed only this far.
const MAX_NAMED: usize = 4;

/// A solution has a few dozen strings. One with more holds a table, and not that many file names.
const MAX_GUESSES: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct InputFiles {
    /// Relative names, under each of which every run finds its board.
    pub(crate) names: Vec<String>,
    pub(crate) note: Option<String>,
}

/// Whether `run` seems to have looked for its board in a file.
pub(crate) fn is_suspected(run: &Run) -> bool {
    !run.read_input || (run.failure().is_some() && missing_files(&run.stderr).next().is_some())
}

/// `strings` are those of the source. `trial` runs the program with its board in the named files.
pub(crate) fn discover(
    strings: &[String],
    trial: impl Fn(&[String]) -> Result<(Run, RunFolder), Error>,
) -> Result<InputFiles, Error> {
    if strings.is_empty() {
        return Ok(InputFiles::default());
    }
    // Each trial gets the files that those before it missed.
    let mut named: Vec<String> = Vec::new();
    let (last, elsewhere) = loop {
        let (run, folder) = trial(&named)?;
        let missed = missing_files(&run.stderr).map(|name| folder.relative(&name));
        let (new, elsewhere): (BTreeSet<String>, BTreeSet<String>) =
            missed.filter(|name| !named.contains(name)).partition(|name| is_relative(name));
        if new.is_empty() || named.len() >= MAX_NAMED {
            break (run, elsewhere);
        }
        named.extend(new);
    };
    if named.is_empty() {
        named = guess(strings, &last, trial)?;
    }
    if !named.is_empty() {
        let note = crate::runner::reads_a_file(&named.join(" and "));
        return Ok(InputFiles { names: named, note: Some(note) });
    }
    Ok(InputFiles { names: named, note: blame_absolute_path(strings, &last, elsewhere.first()) })
}

/// A program that catches the error names no file, but the name is then among its strings.
fn guess(
    strings: &[String],
    without_files: &Run,
    trial: impl Fn(&[String]) -> Result<(Run, RunFolder), Error>,
) -> Result<Vec<String>, Error> {
    let guesses = possible_names(strings);
    let (with_files, folder) = trial(&guesses)?;
    let (read, answer) = (folder.files_read(), with_files.last_number());
    // The file system may not record reading. A new answer still shows that some file was needed.
    if read.is_empty() && answer.is_some() && answer != without_files.last_number() {
        for name in guesses {
            if trial(std::slice::from_ref(&name))?.0.last_number() == answer {
                return Ok(vec![name]);
            }
        }
    }
    Ok(read)
}

fn blame_absolute_path(strings: &[String], run: &Run, missed: Option<&String>) -> Option<String> {
    let cause = match missed {
        Some(path) => format!("it opens {path}"),
        None if run.failure().is_some() || strings.iter().any(|name| name == "/dev/stdin") => {
            return None;
        }
        // If that file exists there is no complaint, and the program answers for another board.
        None => {
            let path = strings.iter().find(|name| !is_relative(name) && has_extension(name))?;
            format!("it ignores its input. It names {path}")
        }
    };
    Some(format!(
        "It fails because {cause}, which a judge will not have. Read standard input, or a file \
         with a relative name."
    ))
}

fn missing_files(stderr: &str) -> impl Iterator<Item = String> {
    stderr.lines().filter_map(|line| {
        COMPLAINTS.iter().find_map(|(before, after)| {
            let (name, _) = line.split_once(before)?.1.rsplit_once(after)?;
            // Python doubles a backslash.
            Some(name.replace("\\\\", "\\"))
        })
    })
}

/// The strings that could be relative names, likeliest first. `/input.txt` may follow a folder.
fn possible_names(strings: &[String]) -> Vec<String> {
    let names = strings.iter().map(|string| match string.strip_prefix('/') {
        Some(name) if !name.contains('/') => name,
        _ => string,
    });
    let mut names: Vec<&str> =
        names.filter(|name| is_relative(name) && name.contains(char::is_alphanumeric)).collect();
    names.sort_by_key(|&name| (!has_extension(name), name));
    names.dedup();
    names.into_iter().take(MAX_GUESSES).map(str::to_owned).collect()
}

fn has_extension(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| {
        !end.is_empty() && end.chars().all(|character| character.is_ascii_alphabetic())
    })
}
