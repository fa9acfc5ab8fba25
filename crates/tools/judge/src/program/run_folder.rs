//! The folder in which one run takes place, so that no run sees another's files.

use std::fs::{self, File};
use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::supervise::{was_read, write_unread};

pub(crate) struct RunFolder {
    root: TempDir,
    /// The run's current folder. It lies so far below the root that `../input.txt` is inside too.
    current: PathBuf,
    /// The files that we put there.
    given: Vec<(String, File)>,
    input_length: u64,
}

/// Whether `name` is relative on any system, so that a deep enough folder can hold it.
pub(crate) fn is_relative(name: &str) -> bool {
    let has_drive = name.get(1..2) == Some(":") && name.starts_with(char::is_alphabetic);
    !has_drive && !name.starts_with(['/', '\\', '~'])
}

impl RunFolder {
    /// A fresh folder, at least `depth` below its root, with `input` in a file of each relative name.
    pub(crate) fn new(
        parent: &Path,
        depth: usize,
        names: &[String],
        input: &str,
    ) -> io::Result<RunFolder> {
        let climbs = |name: &String| -> usize {
            Path::new(name).components().filter(|&part| part == Component::ParentDir).count()
        };
        let root = TempDir::with_prefix_in("run-", parent)?;
        let mut current = root.path().to_owned();
        current.extend(vec!["folder"; names.iter().map(climbs).fold(depth, usize::max)]);
        fs::create_dir_all(&current)?;

        let mut given = Vec::new();
        for name in names.iter().filter(|name| is_relative(name)) {
            let path = current.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(&current));
            // Not every string of a program can be a file's name.
            match made.and_then(|()| File::create_new(path)) {
                Ok(file) => {
                    write_unread(&file, input)?;
                    given.push((name.clone(), file));
                }
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                Err(_) => {}
            }
        }
        Ok(RunFolder { root, current, given, input_length: input.len() as u64 })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.current
    }

    /// The names of the given files that are known to have been read.
    pub(crate) fn files_read(&self) -> Vec<String> {
        self.given.iter().filter(|(_, file)| was_read(file)).map(|(name, _)| name.clone()).collect()
    }

    /// The file that the run has written, if there is just one. `script` does not count.
    pub(crate) fn file_written(&self, script: &str) -> Option<PathBuf> {
        let is_unchanged =
            |file: &File| file.metadata().is_ok_and(|file| file.len() == self.input_length);
        let given = self.given.iter().filter(|(_, file)| is_unchanged(file));
        let given = given.map(|(name, _)| name.as_str()).chain([script]);
        let ours: Vec<PathBuf> =
            given.filter_map(|name| self.current.join(name).canonicalize().ok()).collect();
        let mut written = WalkDir::new(self.root.path()).into_iter().flatten().filter(|entry| {
            entry.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
                && entry.path().canonicalize().is_ok_and(|path| !ours.contains(&path))
        });
        Some(written.next().filter(|_| written.next().is_none())?.into_path())
    }

    /// `name` as seen from the current folder, if it is an absolute path inside the root.
    pub(crate) fn relative(&self, name: &str) -> String {
        let inside = self.current.ancestors().take_while(|up| up.starts_with(self.root.path()));
        let relative = inside.enumerate().find_map(|(climbs, folder)| {
            let below = Path::new(name).strip_prefix(folder).ok()?.to_str()?;
            Some("../".repeat(climbs) + &below.replace(MAIN_SEPARATOR, "/"))
        });
        relative.unwrap_or_else(|| name.to_owned())
    }
}
