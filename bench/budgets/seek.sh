#!/usr/bin/env bash
# Measures the row of seek.json.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../../ci/lib/common.sh"

build release bench_seek
"$root/build/release/bin/bench_seek" --benchmark_filter=time_seeks --benchmark_format=json |
    jq --raw-output '"seek_worst_us \([.benchmarks[].worst_us] | max | ceil)"'
