//! Finds out which file a program reads its board from, once it has ignored standard input.
//!
//! No file is offered before that, so a program that only reads a file if it exists behaves as on a judge.

use maxtile_verdict::Run;

use crate::error::Error;
use crate::run_folder::{RunFolder, is_relative};

/// What comes before and after a missing file's name: in Python, node, the JVM and `missing_files.c`.
const COMPLAINTS: [(&str, &str); 5] = [
    ("No such file or directory: '", "'"),
    ("no such file or directory, open '", "'"),
    ("FileNotFoundException: ", " ("),
    ("NoSuchFileException: ", ""),
    ("missing file: ", ""),
];

/// A solution has a few dozen strings. One with more holds a table, and not that many file names.
const MAX_GUESSES: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct InputFiles {
    /// Relative names, under each of which every run finds its board.
    pub(crate) names: Vec<String>,
    pub(crate) note: Option<String>,
}

/// `strings` are those of the source. `trial` runs the program with its board in the named files.
pub(crate) fn discover(
    strings: &[String],
    trial: impl Fn(&[String]) -> Result<(Run, RunFolder), Error>,
) -> Result<InputFiles, Error> {
    if strings.is_empty() {
        return Ok(InputFiles::default());
    }
    let (without_files, folder) = trial(&[])?;
    let (named, elsewhere): (Vec<String>, Vec<String>) = missing_files(&without_files.stderr)
        .map(|name| folder.relative(&name))
        .partition(|name| is_relative(name));

    // A program that catches the error names nothing, but the name is then among its strings.
    let offered = if named.is_empty() { guesses(strings) } else { named };
    if !offered.is_empty() {
        let (with_files, folder) = trial(&offered)?;
        let read = folder.files_read();
        if !read.is_empty() {
            return Ok(InputFiles::reading(read));
        }
        // Some file systems do not record reading. There, a new answer shows that one was read.
        let is_answer = with_files.answer().is_some() && !with_files.read_input;
        if is_answer && with_files.answer() != without_files.answer() {
            for name in offered {
                if trial(std::slice::from_ref(&name))?.0.answer() == with_files.answer() {
                    return Ok(InputFiles::reading(vec![name]));
                }
            }
        }
    }

    // If that file exists, there is no complaint either, and the program answers for another board.
    let mut absolute = strings.iter().filter(|name| !is_relative(name) && has_extension(name));
    let reopens_stdin = strings.iter().any(|name| name == "/dev/stdin");
    let note = match (elsewhere.first(), absolute.next().filter(|_| !reopens_stdin)) {
        (Some(path), _) => Some(format!("It fails because it opens {path}")),
        (None, Some(path)) => {
            Some(format!("It fails because it ignores its input. It names {path}"))
        }
        (None, None) => None,
    };
    let advice =
        ", which a judge will not have. Read standard input, or a file with a relative name.";
    Ok(InputFiles { names: Vec::new(), note: note.map(|note| note + advice) })
}

impl InputFiles {
    fn reading(names: Vec<String>) -> InputFiles {
        let note = format!("It reads {}, which a judge will not have.", names.join(" and "));
        InputFiles { names, note: Some(note) }
    }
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
fn guesses(strings: &[String]) -> Vec<String> {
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
