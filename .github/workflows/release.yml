# Builds `maxtile` for each system, and attaches the binaries to a release when it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu, so that the binary does not need the newest C library.
          - { system: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { system: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      BINARY: maxtile${{ matrix.suffix }}
      ARCHIVE: maxtile-${{ matrix.target }}.tar.gz
    steps:
      - uses: actions/checkout@v7
      - run: cargo build --release --locked --package maxtile
      - name: Solve the sample
        run: test "$("target/release/$BINARY" examples/sample.txt)" = 16
      - name: Attach the binary
        run: |
          tar -czf "$ARCHIVE" README.md LICENSE-APACHE LICENSE-MIT -C target/release "$BINARY"
          gh release upload "$TAG" "$ARCHIVE" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
