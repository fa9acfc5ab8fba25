//! How each language is built and run, modelled on the former judge.

mod jvm;
pub(crate) mod native;
mod script;
mod workshop;

pub(crate) use self::workshop::{Built, Workshop};
use maxtile_verdict::language::Language;

use crate::error::Error;

pub(crate) fn build(language: Language, workshop: &Workshop<'_>) -> Result<Built, Error> {
    match language {
        Language::C => native::c(workshop),
        Language::Cpp => native::cpp(workshop),
        Language::Rust => native::rust(workshop),
        Language::Java => jvm::java(workshop),
        Language::Kotlin => jvm::kotlin(workshop),
        Language::Python => script::python(workshop, &["python3", "python", "pypy3"]),
        Language::PyPy => script::python(workshop, &["pypy3", "pypy"]),
        Language::JavaScript => script::javascript(workshop),
    }
}
