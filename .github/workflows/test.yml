name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-core libxml2-utils qemu-user strace
      - run: npm ci
      - run: npm run check
      - run: npm run test:own
      - name: The suite in desktop VS Code
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm run test:vscode
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Browser-driven tests and install checks
        if: runner.os == 'Linux'
        run: npm run test:browser && npm run test:install
        env:
          CHROMIUM: /usr/bin/google-chrome

  release:
    if: github.event_name == 'release'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run package
      - run: npm pack --pack-destination out
      - run: gh release upload "$TAG" out/*.vsix out/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
