name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # Never the offline adapters.
      LASERTANK_PACKAGES: --config=${{ github.workspace }}/deno.json
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: Check that the tag is the program's version
        run: test "$(deno task -q start --version)" = "laserTank ${GITHUB_REF_NAME#v}"
      - run: deno task test
      - name: Compile and pack
        run: |
          pack() {
            local folder="dist/laserTank-$1"
            mkdir -p "$folder"
            deno task build "$2" "$folder/laserTank$3"
            cp -r README.md LICENSE docs "$folder"
          }
          pack linux-x64 x86_64-unknown-linux-gnu ""
          pack linux-arm64 aarch64-unknown-linux-gnu ""
          pack macos-x64 x86_64-apple-darwin ""
          pack macos-arm64 aarch64-apple-darwin ""
          pack windows-x64 x86_64-pc-windows-msvc .exe
          cd dist
          for folder in laserTank-linux-* laserTank-macos-*; do tar -czf "$folder.tar.gz" "$folder"; done
          zip -qr laserTank-windows-x64.zip laserTank-windows-x64
          sha256sum -- *.tar.gz *.zip > SHA256SUMS
      - name: Test the Linux binary
        run: deno task test tests/e2e
        env:
          LASERTANK_PROGRAM: dist/laserTank-linux-x64/laserTank
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/*.tar.gz dist/*.zip dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
