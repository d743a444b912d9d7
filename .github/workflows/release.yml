name: Release

# A tag publishes a release. Run by hand, this only builds and keeps the archives as artifacts.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, because a build needs the glibc that it was made on.
          - name: linux-x86_64
            runner: ubuntu-latest
            container: ubuntu:22.04
            display: xvfb-run --auto-servernum
          - { name: windows-x86_64, runner: windows-2022 }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Furnish the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes binutils ca-certificates git libexpat1 libsqlite3-0 xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        shell: bash
        run: |
          version=$(python -c "import game; print(game.__version__)")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the game's version is $version."
            exit 1
          fi
      - name: Build and self-test
        env:
          PYTHONUTF8: "1"
        run: ${{ matrix.display }} python build_scripts/dev.py package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Munera-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" Munera-* SHA256SUMS.txt \
            --title "Munera ${GITHUB_REF_NAME#v}" --verify-tag --generate-notes
