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
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.10", "3.13", "3.14"] # the builds are on 3.10 (Linux) and 3.13
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox x11-xkb-utils x11-xserver-utils xclip gettext
      - if: runner.os == 'Linux' && matrix.python == '3.14'
        run: bash .ci/run
      - if: runner.os != 'Linux' || matrix.python != '3.14'
        run: PYTHON=python sh tests/run.sh

  tk9:
    runs-on: ubuntu-24.04
    container: debian:12 # whose mirror has the sources of Tk 9
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y ca-certificates bzip2 git
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/tk9

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            container: ubuntu:22.04 # a build needs a glibc as new as its builder's: here 2.35
            program: dist/sweeper
            pack: tar -czf release/sweeper-linux-x86_64.tar.gz -C dist sweeper app.sweeper.Sweeper.desktop app.sweeper.Sweeper.png
          - os: windows-latest
            program: dist/Sweeper.exe
            pack: cp dist/Sweeper.exe release/
          - os: macos-latest
            program: dist/Sweeper.app/Contents/MacOS/Sweeper
            pack: ditto -c -k --keepParent dist/Sweeper.app release/Sweeper-macos-arm64.zip
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      # setup-python would hand the container the runner's own Python, built for a newer glibc.
      - if: runner.os == 'Linux'
        run: apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y python3
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os != 'Linux'
        run: echo PYTHON=python >> "$GITHUB_ENV"
      - run: bash .ci/build ${{ matrix.program }}
      - run: mkdir release && ${{ matrix.pack }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: release/*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, tk9, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          checksums=$(sha256sum -- *)
          echo "$checksums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
