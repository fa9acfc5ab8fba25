//! The languages, and what the former judge allowed each.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
}

/// Each language that a file's name can tell, with its extensions.
pub const EXTENSIONS: [(Language, &[&str]); 7] = [
    (Language::C, &["c"]),
    (Language::Cpp, &["cpp", "cc", "cxx", "c++"]),
    (Language::Rust, &["rs"]),
    (Language::Java, &["java"]),
    (Language::Kotlin, &["kt"]),
    (Language::Python, &["py"]),
    (Language::JavaScript, &["js", "cjs", "mjs"]),
];

impl Language {
    pub fn of(source: &Path) -> Option<Language> {
        let extension = source.extension()?.to_str()?.to_lowercase();
        Some(EXTENSIONS.iter().find(|(_, known)| known.contains(&extension.as_str()))?.0)
    }

    pub fn is_native(self) -> bool {
        matches!(self, Language::C | Language::Cpp | Language::Rust)
    }

    /// The seconds of CPU time and the MiB of memory for one board.
    pub fn limits(self) -> (u64, u64) {
        match self {
            Language::C | Language::Cpp | Language::Rust => (1, 512),
            Language::Java | Language::Kotlin => (3, 1040),
            Language::Python => (5, 1056),
            Language::PyPy => (5, 1152),
            Language::JavaScript => (5, 1024),
        }
    }

    #[cfg(feature = "programs")]
    pub(crate) fn line_comment(self) -> &'static str {
        if matches!(self, Language::Python | Language::PyPy) { "#" } else { "//" }
    }
}
