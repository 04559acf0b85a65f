# The gate, on every change.
name: gate

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: gate-${{ github.head_ref || github.run_id }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    env:
      CCACHE_DIR: /tmp/ccache
      CCACHE_MAXSIZE: 1G
    steps:
      - name: Install Git, for a checkout that names its commit
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - run: ci/toolchain.sh
      - uses: actions/cache@v4
        with:
          path: |
            /tmp/ccache
            build/tidy_passed
          key: gate-${{ github.sha }}
          restore-keys: gate-
      - run: .ci/run
      - name: Keep the logs, and the failures' replays and viewer pages
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: build/reports

  workflows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
