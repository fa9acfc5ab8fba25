//! The `console` examples in the README and the docs, run from the root of the checkout.
#![cfg(unix)]

use std::path::Path;

use crate::common::is_installed;

#[test]
fn examples_in_the_docs_are_true() {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let cases = trycmd::TestCases::new();
    cases.register_bin("maxtile", Path::new(env!("CARGO_BIN_EXE_maxtile"))).case("docs/*.md");
    if is_installed("python3") {
        cases.case("README.md");
    }
}
