//! Tells the folders that tools fill from a person's own.
//!
//! People call a virtual environment or a build folder what they like, and may call their own
//! folder `build`. So these are known by the files that their tools leave in them.

use std::fs;
use std::path::Path;

use crate::program::Program;

/// Only a tool gives a folder one of these names.
const NAMES: [&str; 7] = [
    "CMakeFiles",
    "DerivedData",
    "__MACOSX",
    "__pycache__",
    "meson-private",
    "node_modules",
    "site-packages",
];

struct Tool {
    /// It leaves one of these in the folder that it is given.
    marks: &'static [&'static str],
    /// What it makes there, in case that is a person's own folder, as after `python -m venv .`.
    folders: &'static [&'static str],
}

const TOOLS: [Tool; 3] = [
    Tool {
        marks: &["pyvenv.cfg", "conda-meta", "bin/activate", "Scripts/activate.bat"],
        folders: &[
            "DLLs",
            "Include",
            "Lib",
            "Library",
            "Scripts",
            "Tools",
            "bin",
            "conda-meta",
            "include",
            "lib",
            "lib64",
            "share",
        ],
    },
    Tool { marks: &["CMakeCache.txt"], folders: &["Testing", "_deps"] },
    // Cargo, and many others that keep a cache.
    Tool { marks: &["CACHEDIR.TAG", ".rustc_info.json"], folders: &["debug", "release"] },
];

/// A project's build file, and the folder beside it that its tool builds in.
const BUILD_FOLDERS: [(&str, &str); 4] = [
    ("Cargo.toml", "target"),
    ("pom.xml", "target"),
    ("build.gradle", "build"),
    ("build.gradle.kts", "build"),
];

pub(crate) fn is_a_tools_folder(folder: &Path) -> bool {
    let is_called = |name: &&str| folder.ends_with(name);
    let parent = folder.parent().unwrap_or(folder);
    let is_made_by = |tool: &Tool| {
        (tool.has_marked(folder) && !holds_own_work(folder))
            || (tool.folders.iter().any(is_called) && tool.has_marked(parent))
    };
    NAMES.iter().any(is_called)
        || TOOLS.iter().any(is_made_by)
        || BUILD_FOLDERS.iter().any(|(file, name)| is_called(name) && parent.join(file).exists())
}

impl Tool {
    fn has_marked(&self, folder: &Path) -> bool {
        self.marks.iter().any(|mark| folder.join(mark).exists())
    }
}

fn holds_own_work(folder: &Path) -> bool {
    let mut paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.any(|path| {
        Program::knows_language_of(&path)
            || path.ends_with("CMakeLists.txt")
            || path.ends_with("src")
    })
}
