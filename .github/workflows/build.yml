name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - if: runner.os == 'Linux' && matrix.python == '3.13'
        run: bash .ci/run
      - if: runner.os != 'Linux' || matrix.python != '3.13'
        run: PYTHON=python sh tests/run.sh

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a build needs a glibc as new as its builder's.
          - os: ubuntu-22.04
            program: dist/sweeper
            pack: tar -czf release/sweeper-linux-x86_64.tar.gz -C dist sweeper sweeper.desktop sweeper.png
          - os: windows-latest
            program: dist/Sweeper.exe
            pack: cp dist/Sweeper.exe release/
          - os: macos-latest
            program: dist/Sweeper.app/Contents/MacOS/Sweeper
            pack: ditto -c -k --keepParent dist/Sweeper.app release/Sweeper-macos-arm64.zip
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - run: python -m pip install '.[dev]'
      - run: python -m PyInstaller --noconfirm build.spec
      - run: python -m tests.packaging.smoke ${{ matrix.program }}
      - run: mkdir release && ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          checksums=$(sha256sum -- *)
          echo "$checksums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
