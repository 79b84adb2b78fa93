name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest supported Ubuntu, because a package needs the glibc that it was built with.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile default --no-self-update && rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: ${{ matrix.os }}-${{ hashFiles('Cargo.lock') }}
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Lint with rustfmt and clippy, and test
        run: scripts/test
      - if: runner.os == 'Linux'
        name: Lint the site, and test it in Chromium
        run: scripts/web --check
      - run: scripts/package
      - run: scripts/check-package
      - uses: actions/upload-artifact@v7
        with:
          name: roundel-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error
