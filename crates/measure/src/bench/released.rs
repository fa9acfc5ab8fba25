//! The form of `Contestant::solver` that takes the path of a binary. Callers of version 0.1 rely on
//! it to spell that version's command. The `maxtile` command passes its own to `with_process`.

use std::ffi::OsString;
use std::path::Path;

pub(super) fn solve_command(maxtile: &Path, solver: &str) -> Vec<OsString> {
    let words = ["solve", "--threads", "1", "--solver", solver, "--moves"];
    std::iter::once(maxtile.into()).chain(words.map(OsString::from)).collect()
}
