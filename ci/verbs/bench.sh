#!/usr/bin/env bash
# ./run bench: times the benchmarks, then counts against the budgets.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=ci/lib/budgets.sh
source "$root/ci/lib/budgets.sh"

usage() {
    cat <<'TEXT'
Usage: ./run bench [--update] [--benchmark_FLAG...]

Runs the Google Benchmark programs of bench/*_bench.cpp, times the tools' commands with bench/commands.py,
then checks the budgets of bench/budgets.
--update moves the budgets to what is measured now, and skips the benchmarks. Say why in the commit.
TEXT
}

update=() flags=() status=0
for argument in "$@"; do
    case $argument in
    -h | --help) usage && exit ;;
    --update) update=(--update) ;;
    --benchmark_*) flags+=("$argument") ;;
    *) refuse "./run bench does not take ${argument@Q}" ;;
    esac
done

need tools game bench
if ((${#update[@]} == 0)); then
    for source in "$root"/bench/*_bench.cpp; do
        program=bench_$(basename "$source" _bench.cpp)
        build release "$program"
        "$root/build/release/bin/$program" "${flags[@]}"
    done
    build release undercooked-rig undercooked-levels
    python3 "$root/bench/commands.py" || status=1
fi
check_budgets "$root/build/reports/budget" "${update[@]}"
exit "$status"
