//! Tells the sources that are only part of a program, such as `pch.cpp`, from the programs.
//!
//! The lack of an entry point is not enough: an empty or broken file lacks one too, and its author
//! is owed a verdict. So there must also be a sign that the file belongs to another.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::language::Language;
use crate::program::outline::Outline;

/// Their languages keep these names for files that describe a package.
const DESCRIPTIONS: [&str; 3] = ["module-info.java", "package-info.java", "__init__.py"];

struct OutlinedSource<'a> {
    /// Within the folder that is judged.
    path: &'a Path,
    outline: Outline,
}

/// Those of `files`, which are in and below `folder`, that are no programs.
pub(crate) fn parts_of_programs(folder: &Path, files: &[PathBuf]) -> HashSet<PathBuf> {
    let sources: Vec<OutlinedSource<'_>> = (files.iter())
        .filter_map(|file| {
            Some(OutlinedSource {
                path: file.strip_prefix(folder).ok()?,
                outline: Outline::of(file)?,
            })
        })
        .collect();
    let used = used(&sources);
    let is_part = |source: &&OutlinedSource<'_>| -> bool {
        let is_description = DESCRIPTIONS.iter().any(|name| source.path.ends_with(name));
        let belongs = || used.contains(source.path) || source.is_beside_one_program(&sources);
        is_description || (!source.outline.has_entry_point && belongs())
    };
    sources.iter().filter(is_part).map(|source| folder.join(source.path)).collect()
}

/// The sources without an entry point that another uses. Those that only use each other do not
/// count, since their author would be left with no verdict.
fn used<'a>(sources: &[OutlinedSource<'a>]) -> HashSet<&'a Path> {
    let mut links: Vec<(&Path, &Path)> = Vec::new();
    for part in sources.iter().filter(|source| !source.outline.has_entry_point) {
        let users = sources.iter().filter(|user| user.uses(part, sources));
        links.extend(users.map(|user| (user.path, part.path)));
    }
    let named: HashSet<&Path> = links.iter().map(|&(_, part)| part).collect();
    let mut used = HashSet::new();
    loop {
        let before = used.len();
        for (user, part) in &links {
            if !named.contains(user) || used.contains(user) {
                used.insert(*part);
            }
        }
        if used.len() == before {
            return used;
        }
    }
}

impl OutlinedSource<'_> {
    /// Whether it names `part`, and cannot mean a nearer file or be another student's.
    fn uses(&self, part: &OutlinedSource<'_>, all: &[OutlinedSource<'_>]) -> bool {
        let name = part.path.file_stem().and_then(OsStr::to_str).unwrap_or_default();
        let shared_folders = |other: &OutlinedSource<'_>| -> usize {
            self.path.iter().zip(other.path).take_while(|(one, other)| one == other).count()
        };
        let is_nearer = |other: &OutlinedSource<'_>| {
            other.path.file_stem() == part.path.file_stem()
                && shared_folders(other) > shared_folders(part)
        };
        self.outline.uses.contains(name)
            && self.path != part.path
            && self.is_written_like(part)
            && (shared_folders(part) > 0 || self.home() == Path::new(""))
            && !all.iter().any(is_nearer)
    }

    /// Whether its home looks like one student's. Where several programs lie side by side, or in
    /// the folder that is judged, each file may be another student's.
    fn is_beside_one_program(&self, all: &[OutlinedSource<'_>]) -> bool {
        let home = self.home();
        let programs =
            all.iter().filter(|other| other.outline.has_entry_point && other.home() == home);
        let is_alike: Vec<bool> = programs.map(|program| program.is_written_like(self)).collect();
        home != Path::new("") && is_alike == [true]
    }

    /// The `src` folder that it is in, at any depth, or else its own folder.
    fn home(&self) -> &Path {
        let src = self.path.ancestors().find(|folder| folder.ends_with("src"));
        src.or(self.path.parent()).unwrap_or(self.path)
    }

    fn is_written_like(&self, other: &OutlinedSource<'_>) -> bool {
        let family = |source: &OutlinedSource<'_>| match source.outline.language {
            Language::Cpp => Language::C,
            Language::Kotlin => Language::Java,
            language => language,
        };
        family(self) == family(other)
    }
}
