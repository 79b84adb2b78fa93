name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal --no-self-update && rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: web-${{ hashFiles('Cargo.lock') }}
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
