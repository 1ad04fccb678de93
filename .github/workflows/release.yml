# Builds every package. A tag such as v1.0.0 also drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOFLAGS: -trimpath -buildvcs=false

jobs:
  package:
    name: make ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, as the programs need a glibc at least as new as their builder's.
          - { target: dist-linux, runner: ubuntu-latest, container: "buildpack-deps:bookworm" }
          - { target: dist-windows, runner: ubuntu-latest }
          - { target: dist-web, runner: ubuntu-latest }
          - { target: android, runner: ubuntu-latest }
          - { target: macos, runner: macos-latest }
          # An app built by Xcode 27 dies at launch, and this image has 26 as its default.
          - { target: ios, runner: macos-26 }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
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
        if: matrix.target == 'dist-web'
        working-directory: dist
        run: zip -qrm hirameki-web.zip web
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  release:
    # With whatever was built: one platform's failure holds back no other.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum hirameki* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Hirameki ${GITHUB_REF_NAME#v}$WARNING" --generate-notes hirameki* SHA256SUMS
        env:
          WARNING: ${{ needs.package.result != 'success' && ' (some packages failed to build)' || '' }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
