# Publishes the book on GitHub Pages. docs/linking.md says how to turn it on in a fork.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    # This image has rustup and npm, with which the build gets all else that it needs.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: cargo xtask book
        env:
          # Fail, rather than publish a book with no practice.
          HANOI_REQUIRE_ALL: "1"
          HANOI_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

# One run at a time, so that an older book cannot replace a newer one.
concurrency: pages-${{ github.ref }}
