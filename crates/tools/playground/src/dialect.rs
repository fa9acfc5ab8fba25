//! How the page's compiler is to build C and C++: as the command line does.

use maxtile_judge::dialect::{self, Dialect, EVERYTHING, Step};
use maxtile_judge::language::Language;
use serde::Deserialize;
use serde_json::json;

use crate::request::Reply;

/// A source, and what the compiler said to each dialect so far.
#[derive(Deserialize)]
pub(crate) struct Attempts {
    file: String,
    source: String,
    complaints: Vec<String>,
}

pub(crate) fn next(Attempts { file, source, complaints }: &Attempts) -> Reply {
    let language = Language::of(file.as_ref()).ok_or("its name tells no language")?;
    Ok(match dialect::next(language, source, complaints) {
        Step::Try(Dialect { is_cpp, flags }) => {
            json!({ "is_cpp": is_cpp, "flags": flags, "everything": EVERYTHING })
        }
        Step::Refused(complaint) => json!({ "complaint": complaint, "only_clang": null }),
        Step::Undecided { why, complaint } => json!({ "complaint": complaint, "only_clang": why }),
    })
}
