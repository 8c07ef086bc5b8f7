# A tag such as v1.1.0 builds the app for each system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a C library as new as the one that it was built on, so this is old.
          - system: ubuntu-22.04
            program: dist/Metanow/Metanow
            pack: tar -czf ../Metanow-Linux.tar.gz Metanow
          - system: windows-latest
            program: dist/Metanow/metanow-cli.exe
            pack: 7z a ../Metanow-Windows.zip Metanow
          - system: macos-latest
            program: dist/Metanow.app/Contents/MacOS/Metanow
            pack: ditto -c -k --keepParent Metanow.app ../Metanow-macOS-Apple-silicon.zip
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: |
          python -m pip install -c constraints.txt -e '.[app]'
          python -m PyInstaller --noconfirm app/metanow.spec
      - name: Check the version against the tag, and play a day
        env:
          PROGRAM: ${{ matrix.program }}
          METANOW_DATA: ${{ runner.temp }}/data
        run: |
          test "$("$PROGRAM" --version | tr -d '\r')" = "Metanow ${GITHUB_REF_NAME#v}"
          "$PROGRAM" new chase --example chase
          "$PROGRAM" day chase
          "$PROGRAM" forecast chase --days 5
      - name: Pack
        working-directory: dist
        run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: Metanow-*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Metanow-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Metanow-* SHA256SUMS
