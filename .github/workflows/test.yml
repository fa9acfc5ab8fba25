# Runs the tests on the three systems that people use.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      # A test skips a language that is not installed, unless CI is set. Runners lack some.
      - run: env -u CI cargo test --workspace --locked --no-fail-fast
        shell: bash
