//! How each language is built and run, modelled on the former judge.

mod context;
mod headers;
mod jvm;
pub(crate) mod native;
mod script;

pub(crate) use self::context::{BuildContext, Built};
use super::error::Error;
use super::tools;
use crate::language::Language;

pub(crate) fn build(language: Language, context: &BuildContext<'_>) -> Result<Built, Error> {
    match language {
        Language::C | Language::Cpp => native::c_or_cpp(context, language),
        Language::Rust => native::rust(context),
        Language::Java => jvm::java(context),
        Language::Kotlin => jvm::kotlin(context),
        Language::Python => script::python(context, tools::PYTHON),
        Language::PyPy => script::python(context, tools::PYPY),
        Language::JavaScript => script::javascript(context),
    }
}
