#!/usr/bin/env bash
# Builds the playground and checks all JavaScript, and then tests the site and the binary's pages in
# the browsers. With `build` or `test`, does only that half.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1:-} != test ]]; then
  # This builds in half the time. The site is a little larger for it, and must still pass.
  CARGO_PROFILE_WEB_LTO=off scripts/build.sh
  npm run --silent lint
fi
if [[ ${1:-} != build ]]; then
  [[ -n ${MAXTILE:-} ]] || cargo build -p maxtile
  node --test --test-concurrency=2 tests/*.test.js
fi
