# Builds every package. A tag such as v1.0.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOFLAGS: -trimpath

jobs:
  package:
    name: make ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, as the programs need a glibc at least as new as its own.
          - { target: dist, runner: ubuntu-22.04 }
          - { target: android, runner: ubuntu-latest }
          - { target: macos, runner: macos-latest }
          - { target: ios, runner: macos-latest }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          cache: false
      - name: Check the tag against FyneApp.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make ${{ matrix.target }}
        env:
          IOS_TARGET: iossimulator # A device needs the publisher's certificate.
      - name: Zip the web app
        if: matrix.target == 'dist'
        working-directory: dist
        run: |
          zip -qrm hirameki-web.zip web
          rm SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum hirameki* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Hirameki ${GITHUB_REF_NAME#v}" --generate-notes hirameki* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
