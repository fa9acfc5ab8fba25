//! Folders of test cases, laid out as judges and their tools lay them out.

mod layout;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use maxtile_text::{Case, printable};
use walkdir::{DirEntry, WalkDir};

use self::layout::Layout;
use crate::input::read_file;
use crate::output::note;

/// Folders that tools fill, with nothing of the user's own.
const TOOLS_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "__MACOSX"];

/// How many files a note names.
const NAMED: usize = 10;

/// The files in and below `folder`, in order, except for hidden ones.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| -> bool {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name))
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            // All that a link to an ancestor leads to is listed already.
            Err(error) if error.loop_ancestor().is_some() => {}
            // Whoever wants this file will say that the link is broken.
            Err(error) if error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {
                files.extend(error.path().map(Path::to_owned));
            }
            Err(error) => bail!("{error}"),
        }
    }
    Ok(files)
}

/// Names the files that a command leaves out, if there are any.
pub fn note_passed_over(reason: &str, paths: &[impl AsRef<Path>]) {
    let mut names: Vec<String> = paths.iter().take(NAMED).map(|path| name(path.as_ref())).collect();
    names.extend((paths.len() > NAMED).then(|| format!("and {} more", paths.len() - NAMED)));
    if !names.is_empty() {
        note(format_args!("passed over, {reason}: {}", names.join(", ")));
    }
}

/// Every case with the path of its file within `folder`. An answer file's answers are the claims.
pub fn read(folder: &Path) -> Result<Vec<(String, Case)>> {
    let files = files(folder)?;
    let Layout { pairs, orphans, strangers } =
        Layout::of(files.iter().filter_map(|file| file.strip_prefix(folder).ok()));
    if let Some(orphan) = orphans.first() {
        bail!("{}: there is no .in file or other input for it", folder.join(orphan).display());
    }
    note_passed_over("as neither an input nor its answer", &strangers);
    ensure!(
        !pairs.is_empty(),
        "{}: this folder holds no .in files, and no other inputs such as input1.txt",
        folder.display()
    );

    let mut named = Vec::new();
    for (input, answer_files) in pairs {
        named.extend(read_input(folder, input, &answer_files)?);
    }
    Ok(named)
}

fn read_input(folder: &Path, input: &Path, answer_files: &[&Path]) -> Result<Vec<(String, Case)>> {
    let cases = read_file(&folder.join(input), maxtile_text::read)?;
    let mut versions: Vec<(&Path, Vec<u64>)> = Vec::new();
    for &file in answer_files {
        let answers = read_file(&folder.join(file), maxtile_text::read_answers)?;
        ensure!(
            answers.len() == cases.iter().len(),
            "{}: expected one answer for each board in {}; it has {} for {}",
            folder.join(file).display(),
            input.display(),
            answers.len(),
            cases.iter().len()
        );
        versions.push((file, answers));
    }
    versions.dedup_by(|one, other| one.1 == other.1);
    if versions.is_empty() {
        if cases.iter().any(|case| case.claimed.is_none()) {
            note(format_args!("{} has no answer file", name(input)));
        }
        return Ok(cases.iter().map(|case| (name(input), case)).collect());
    }

    // If `1.out` and `1.ans` differ, either could be the one that is meant, so both are checked.
    let mut named = Vec::new();
    for (file, answers) in &versions {
        let which =
            if versions.len() > 1 { format!(" with {}", name(file)) } else { String::new() };
        for (mut case, &answer) in cases.iter().zip(answers) {
            case.claimed = Some(answer);
            named.push((name(input) + &which, case));
        }
    }
    Ok(named)
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
