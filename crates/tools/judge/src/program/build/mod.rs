//! How each language is built and run, modelled on the former judge.

mod headers;
mod jvm;
pub(crate) mod native;
mod script;
mod workshop;

pub(crate) use self::workshop::{Built, Workshop};
use super::error::Error;
use super::tools;
use crate::language::Language;

pub(crate) fn build(language: Language, workshop: &Workshop<'_>) -> Result<Built, Error> {
    match language {
        Language::C | Language::Cpp => native::c_or_cpp(workshop, language),
        Language::Rust => native::rust(workshop),
        Language::Java => jvm::java(workshop),
        Language::Kotlin => jvm::kotlin(workshop),
        Language::Python => script::python(workshop, tools::PYTHON),
        Language::PyPy => script::python(workshop, tools::PYPY),
        Language::JavaScript => script::javascript(workshop),
    }
}
