#!/usr/bin/env bash
# Builds the playground into target/web/. With --no-rust, keeps the WebAssembly of the last build.
set -euo pipefail
cd "$(dirname "$0")/../../../.."
target=${CARGO_TARGET_DIR:-target}

missing() {
  echo "The playground needs $1. To get it: $2" >&2
  exit 1
}

command -v npm >/dev/null || missing "node 20 or later, with npm" "https://nodejs.org"
command -v cargo >/dev/null || missing "Rust" "https://rustup.rs"
[[ $(mdbook --version 2>/dev/null) == "mdbook v0.5."* ]] || missing "mdBook 0.5" "cargo install mdbook@0.5.2 --locked --debug"

if [[ ${1:-} != --no-rust ]]; then
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] ||
    missing "Rust's WebAssembly target" "rustup target add wasm32-unknown-unknown"

  RUSTFLAGS=-Ctarget-feature=+simd128 \
    cargo rustc -p maxtile-playground --lib --crate-type cdylib --profile web --target wasm32-unknown-unknown
  cargo run --locked --manifest-path crates/tools/playground/bindgen/Cargo.toml --target-dir "$target/bindgen" -- \
    "$target/wasm32-unknown-unknown/web/maxtile_playground.wasm" "$target/web-cache"
fi

[[ crates/tools/playground/node_modules/.package-lock.json -nt crates/tools/playground/package-lock.json ]] ||
  npm ci --prefix crates/tools/playground --ignore-scripts --no-audit --no-fund
node crates/tools/playground/scripts/assemble.js
