//! The languages, and what the former judge allowed each.

use std::path::Path;

use crate::caps::Caps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
}

impl Language {
    pub(crate) fn of(source: &Path) -> Option<Language> {
        Some(match source.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "rs" => Language::Rust,
            "java" => Language::Java,
            "kt" => Language::Kotlin,
            "py" => Language::Python,
            "js" | "cjs" | "mjs" => Language::JavaScript,
            _ => return None,
        })
    }

    pub(crate) fn is_native(self) -> bool {
        matches!(self, Language::C | Language::Cpp | Language::Rust)
    }

    pub(crate) fn caps(self) -> Caps {
        match self {
            Language::C | Language::Cpp | Language::Rust => Caps::judged(1, 512),
            Language::Java | Language::Kotlin => Caps::judged(3, 1040),
            Language::Python => Caps::judged(5, 1056),
            Language::PyPy => Caps::judged(5, 1152),
            Language::JavaScript => Caps::judged(5, 1024),
        }
    }

    pub(crate) fn line_comment(self) -> &'static str {
        if matches!(self, Language::Python | Language::PyPy) { "#" } else { "//" }
    }
}
