//! Lists the files that people have put in a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::passed_over::{PassedOver, Reason};
use super::tools;

/// The files in and below `folder`, in order. All else that is there goes to `passed_over`.
pub(crate) fn files(folder: &Path, passed_over: &mut PassedOver) -> Vec<PathBuf> {
    let mut walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    while let Some(entry) = walk.next() {
        match entry {
            Ok(entry) => match reason_to_pass_over(&entry) {
                Some(reason) => {
                    passed_over.add(entry.path(), reason);
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                }
                None if entry.file_type().is_file() => files.push(entry.into_path()),
                None => {}
            },
            Err(error) => match (error.path().unwrap_or(folder), error.io_error()) {
                // Whoever wants this file will say that the link is broken.
                (path, _) if path.is_symlink() && !path.exists() => files.push(path.to_owned()),
                (path, Some(cause)) => passed_over.add(path, Reason::Unreadable(cause.kind())),
                // A link to an ancestor: all that it leads to is listed already.
                (_, None) => {}
            },
        }
    }
    files
}

fn reason_to_pass_over(entry: &DirEntry) -> Option<Reason> {
    let kind = entry.file_type();
    if entry.depth() == 0 {
        None
    } else if entry.file_name().as_encoded_bytes().starts_with(b".") {
        Some(Reason::Hidden)
    } else if kind.is_dir() {
        tools::is_a_tools_folder(entry.path()).then_some(Reason::MadeByATool)
    } else {
        (!kind.is_file()).then_some(Reason::NotAFile)
    }
}
