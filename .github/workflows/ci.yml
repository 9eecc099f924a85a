name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: bash .ci/run

  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        # On Windows this is Git's bash, which puts the tests' sh, sed and touch on PATH.
        shell: bash
    steps:
      # The tests have home folders of their own, so only the system's config reaches them.
      - if: runner.os == 'Windows'
        run: |
          git config --system core.autocrlf false
          git config --system core.symlinks true
          git config --system core.longpaths true
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The host runs on this one, so no second Node is fetched.
          node-version: 24
      - run: npm test
