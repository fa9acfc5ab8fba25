//! Visual Studio saves sources and headers as UTF-16, which GCC and clang cannot read.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use maxtile_boards::text::decode;

use super::context::BuildContext;
use crate::program::error::Error;

/// The source itself if it and its own headers are UTF-8. Otherwise a copy, among copies of those.
/// The text of the headers comes with it.
pub(super) fn readable_source(context: &BuildContext<'_>) -> Result<(PathBuf, String), Error> {
    let mut texts: BTreeMap<PathBuf, String> = BTreeMap::new();
    let (mut unread, mut is_all_utf8) = (vec![context.absolute.clone()], true);
    while let Some(file) = unread.pop() {
        let (copy, Ok(bytes)) = (name_of_copy(&file), fs::read(&file)) else { continue };
        texts.entry(copy).or_insert_with(|| {
            let (text, encoding, _) = decode(&bytes);
            let is_utf8 = encoding == encoding_rs::UTF_8;
            is_all_utf8 &= is_utf8;
            let headers = text.lines().filter_map(included).map(|name| file.with_file_name(name));
            unread.extend(headers.filter(|header| header.is_file()));
            text.into_owned()
        });
    }
    let own_copy = name_of_copy(&context.absolute);
    let headers = texts.iter().filter(|(copy, _)| **copy != own_copy);
    let headers = headers.map(|(_, text)| format!("{text}\n")).collect();
    if is_all_utf8 {
        return Ok((context.absolute.clone(), headers));
    }
    for (copy, text) in texts {
        context.scratch.write(copy, text)?;
    }
    Ok((context.scratch.path().join(own_copy), headers))
}

/// The name in `#include "NAME"`.
fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    directive.strip_prefix("include")?.trim_start().strip_prefix('"')?.split('"').next()
}

/// Copies keep their places relative to each other, and `..` cannot lead out of their folder.
fn name_of_copy(file: &Path) -> PathBuf {
    let mut name = PathBuf::new();
    for part in file.components() {
        match part {
            Component::Normal(part) => name.push(part),
            Component::ParentDir => _ = name.pop(),
            _ => {}
        }
    }
    Path::new("utf8").join(name)
}
