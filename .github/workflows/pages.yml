name: Deploy to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  deploy:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: 1.96.0
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/snake
            ~/.cargo/registry
            scripts/post-build/target
            target
          key: site-${{ hashFiles('**/Cargo.lock', 'scripts/tools.sh', '.github/workflows/pages.yml') }}
          restore-keys: site-
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # This installs the Trunk that scripts/tools.sh pins.
      - run: scripts/build --locked
        env:
          SNAKE_RELAYS: ${{ vars.SNAKE_RELAYS }}
          SNAKE_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
