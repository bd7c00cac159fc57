# Builds the game into public/, where site.toml and theme.css go: see docs/hosting.md.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pages:
    if: github.event_name != 'release'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: pyproject.toml
      - uses: actions/setup-node@v6
        with:
          node-version-file: package.json
      - id: pages
        uses: actions/configure-pages@v6
      - run: make .venv/game
      - run: .venv/bin/war build public --url "$URL"
        env:
          URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - id: deployment
        uses: actions/deploy-pages@v5

  zip:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: pyproject.toml
      - uses: actions/setup-node@v6
        with:
          node-version-file: package.json
      - run: make .venv/game
      - run: .venv/bin/war build public --zip && mv public.zip war-site.zip
      - run: gh release upload "$TAG" war-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
