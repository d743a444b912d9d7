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
          # The oldest Ubuntu on offer, because a build needs the glibc that it was made on.
          - { name: linux-x86_64, runner: ubuntu-22.04, display: xvfb-run --auto-servernum }
          - { name: windows-x86_64, runner: windows-2022 }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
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
      - name: Install a display
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes xvfb xauth
      - name: Build and self-test
        env:
          PYTHONUTF8: "1"
        run: ${{ matrix.display }} python build_scripts/dev.py package
      - uses: actions/upload-artifact@v5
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
      - uses: actions/download-artifact@v5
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
