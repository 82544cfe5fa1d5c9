# Builds the wheels and the site's zip. For a tag, it attaches them to the tag's release.
# pyproject.toml says which wheels are built, and how each is tried.
name: Build the wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: pypa/cibuildwheel@v4.2.0
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.runner }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/treize-site.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [wheels, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      # The release exists already if the tag was made on GitHub's page for releases.
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
      - run: gh release upload "$TAG" dist/* --clobber
