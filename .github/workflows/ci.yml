name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is an ordinary package.
    container:
      image: node:20-bookworm
      options: --init
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Fetch the vendors' published vectors, which are kept outside the repository
        run: mkdir -p ../shared && printf '%s' "$VECTORS" > ../shared/vectors.json
        env:
          VECTORS: ${{ vars.VECTORS_JSON }}
      - run: bash .ci/run
