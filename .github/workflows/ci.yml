name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # The slow suites make namespaces and mounts, and Ubuntu's own Chromium is a snap.
      - run: |
          sudo ln -sf "$(command -v google-chrome)" /usr/local/bin/chromium
          sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm run setup
      - run: node bin/bb.js selftest
      - if: runner.os != 'Windows'
        run: npm test
      # The other suites script their agents in sh.
      - if: runner.os == 'Windows'
        run: npm test -- packages/kernel packages/lib-verdict packages/lib-secrets packages/detector-
