#!/usr/bin/env bash
# Measures the rows of sim.json, and leaves each count's profile in the folder $1.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../../ci/lib/common.sh"
profiles=$1
bin=$root/build/release/bin

# count ROW COUNT FUNCTION WORKLOAD...
count() {
    local value
    value=$(python3 "$root/ci/tools/callgrind.py" "$2" "$3" "$profiles/$1.callgrind" "$bin/count_substeps" "${@:4}")
    echo "$1 $value"
}

# rate ROW BENCHMARK: substeps a second of processor time.
rate() {
    "$bin/bench_sim" "--benchmark_filter=^$2$" --benchmark_min_time=0.2 --benchmark_format=json |
        jq -r --arg row "$1" '"\($row) \(.benchmarks[0].substeps | floor)"'
}

build release count_substeps bench_sim
workloads=()
for kitchens in campaign hostile largest; do
    for play in cooking roaming random; do
        count "step_${kitchens}_$play" average counted_step "$kitchens" "$play"
        workloads+=("$kitchens" "$play")
    done
    count "checked_${kitchens}_average" average counted_checked_step "$kitchens" cooking "$kitchens" roaming
    count "checked_${kitchens}_worst" worst counted_checked_step "$kitchens" cooking "$kitchens" roaming
done
count allocations allocations counted_checked_step "${workloads[@]}"
rate step_rate step/campaign/cooking
rate checked_rate checked/campaign/cooking
