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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      # Not the tasks: they would fall back to the offline adapters, and this must test the real packages.
      - run: deno fmt --check
      - run: deno lint
      - run: deno check main.ts lib scripts
      - run: deno test -A --parallel
      - run: deno test -A --parallel tests/e2e

  # The tests that the other job skips: on the community's packs, and its players' recordings.
  community:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      LASERTANK_DATA: ${{ github.workspace }}/.cache/community
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno run -A scripts/community.ts "$LASERTANK_DATA"
      - run: grep -rlE --include='*_test.ts' 'shared_data\.ts' tests | xargs deno test -A --parallel
