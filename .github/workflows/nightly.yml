# The long jobs, on other seeds each night.
name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # Attempts at one run share it, so a red run stays red when it is run again.
  SEED: ${{ github.run_number }}

jobs:
  soak:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - &install_git
        name: Install Git, for a checkout that names its commit
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - &checkout
        uses: actions/checkout@v4
        with:
          persist-credentials: false
      - &install_micromamba
        uses: mamba-org/setup-micromamba@v2
      - &install_toolchain
        run: ci/toolchain.sh
      - name: Build with the viewer, so that a failure gets its page
        run: ./run build
      - run: ./run soak --seeds "$((SEED * 4000000 + 1))..$((SEED * 4000000 + 4000000))" --shard "$SHARD" --out shard
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          overwrite: true

  merge:
    needs: soak
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - *install_git
      - *checkout
      - *install_micromamba
      - *install_toolchain
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: ./run rig merge shards/* --require-marks --out merged
      - if: ${{ !cancelled() }}
        run: cat merged/summary.md >>"$GITHUB_STEP_SUMMARY"

  fuzz:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - *install_git
      - *checkout
      - *install_micromamba
      - *install_toolchain
      - uses: actions/cache/restore@v4
        with:
          path: build/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      - run: ./run test long-fuzz --seed "$SEED"
      - name: Keep the corpus, on a red night too
        if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build/corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: long-fuzz
          path: build/reports
          overwrite: true

  stage:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        stage: [long-network, all-mutants, arm, chaos, package, fleet, proxy, long-selftest]
    steps:
      - *install_git
      - *checkout
      - *install_micromamba
      - *install_toolchain
      - run: ./run test ${{ matrix.stage }} --seed "$SEED"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.stage }}
          path: build/reports
          overwrite: true
