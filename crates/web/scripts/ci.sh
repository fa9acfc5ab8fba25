#!/usr/bin/env bash
# Builds the playground, checks all JavaScript, and tests the site and the binary's pages in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."

# This builds in half the time. The site is a little larger for it, and must still pass.
CARGO_PROFILE_WEB_LTO=off CARGO_PROFILE_WEB_CODEGEN_UNITS=16 scripts/build.sh
npm run --silent lint
[[ -n ${MAXTILE:-} ]] || cargo build -p maxtile
node --test --test-concurrency=2 tests/*.test.js
