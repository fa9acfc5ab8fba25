# Builds `maxtile` for each system when a version's tag is pushed, and publishes the release with its
# binaries in one step: an immutable release takes no files later.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          # The container's C library is older, so that the binary starts on older systems too.
          - { system: ubuntu-latest, container: "almalinux:9", target: x86_64-unknown-linux-gnu }
          # Otherwise it needs the Visual C++ runtime.
          - { system: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe, flags: -Ctarget-feature=+crt-static }
          - { system: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      BINARY: target/release/maxtile${{ matrix.suffix }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - name: Install Rust in the container
        if: matrix.container
        run: |
          dnf install -y gcc git
          curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: cargo build --release --locked --package maxtile
      - name: Solve the sample
        run: test "$("$BINARY" examples/sample.txt)" = 16
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: ${{ env.BINARY }}

  publish:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v7
        with:
          path: target/binaries
      - run: npm ci --prefix crates/tools/playground --ignore-scripts --no-audit --no-fund
      - name: Pack each binary with the licences of all that is in it
        run: |
          for folder in target/binaries/*; do
            target=$(basename "$folder")
            chmod +x "$folder"/*
            node crates/tools/playground/scripts/notices.js "$target" >"$folder/THIRD-PARTY.txt"
            cp README.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT "$folder"
            (cd "$folder" && tar -czf "$GITHUB_WORKSPACE/maxtile-$target.tar.gz" -- *)
          done
      - run: gh release create "$GITHUB_REF_NAME" maxtile-*.tar.gz --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
