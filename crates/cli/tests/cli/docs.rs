//! The `console` examples in the README and the docs, run from the root of the checkout.
#![cfg(unix)]

use std::io::Write;
use std::path::Path;
use std::process::Command;

#[test]
fn examples_in_the_docs_are_true() {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("maxtile", Path::new(env!("CARGO_BIN_EXE_maxtile"))).case("docs/*.md");
    if Command::new("python3").arg("--version").output().is_ok() {
        cases.case("README.md");
    } else {
        let _ = writeln!(std::io::stderr(), "skipped: the README's example needs python3");
    }
}
