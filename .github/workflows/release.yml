name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Never the offline adapters.
  LASERTANK_PACKAGES: --config=${{ github.workspace }}/deno.json

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Check that the tag is the program's version
        run: test "$(deno task -q start --version)" = "laserTank ${GITHUB_REF_NAME#v}"
      - run: deno task test

  # Each system packs its own binary, and runs what it packed.
  build:
    strategy:
      matrix:
        include:
          - { name: linux-x64, os: ubuntu-latest, file: laserTank }
          - { name: linux-arm64, os: ubuntu-24.04-arm, file: laserTank }
          - { name: macos-x64, os: macos-15-intel, file: laserTank }
          - { name: macos-arm64, os: macos-latest, file: laserTank }
          - { name: windows-x64, os: windows-latest, file: laserTank.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      FOLDER: laserTank-${{ matrix.name }}
      LASERTANK_PROGRAM: laserTank-${{ matrix.name }}/${{ matrix.file }}
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task package
      - name: Unpack
        run: if [ "$RUNNER_OS" = Windows ]; then 7z x "dist/$FOLDER.zip"; else tar -xzf "dist/$FOLDER.tar.gz"; fi
      - name: Win a duel, and solve a level in a Worker
        run: |
          echo sssssddf | "./$LASERTANK_PROGRAM" 10 20 1 1 w 5 10 n | grep 'You win!'
          "./$LASERTANK_PROGRAM" solve builtin --levels 1
      - name: Test the binary
        run: deno task test tests/e2e
      - name: Win a duel by the npm package
        run: echo sssssddf | npx -y "file:$(echo dist/*.tgz)" 10 20 1 1 w 5 10 n | grep 'You win!'
      - name: Keep one npm package, since it serves every system
        if: matrix.name != 'linux-x64'
        run: rm dist/*.tgz
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.zip *.tgz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes -- *.tar.gz *.zip *.tgz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
