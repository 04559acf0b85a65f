#!/usr/bin/env bash
# ./run bench: times the benchmarks, then counts against the budgets.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=ci/lib/budgets.sh
source "$root/ci/lib/budgets.sh"

usage() {
    cat <<'TEXT'
Usage: ./run bench [--update] [--benchmark_FLAG...]
       ./run bench --servers [ROOMS [SECONDS]]
       ./run bench --page

Runs the Google Benchmark programs of bench/*_bench.cpp, times the tools' commands with bench/commands.py,
then checks the budgets of bench/budgets.
--update moves the budgets to what is measured now, and skips the benchmarks. Say why in the commit.

--servers instead loads a Colyseus room and then our server, on loopback, and compares their costs at ROOMS
rooms (150). Each then gets more rooms until its ticks are late or SECONDS (60) have passed; so does ours with
two threads. It needs an otherwise idle machine, and installs Colyseus from npm in bench/colyseus.

--page instead plays busy rounds in Chromium, and holds a frame to its time. It too needs an idle machine.
TEXT
}

if [[ ${1:-} == --servers ]]; then
    rooms=${2:-150} seconds=${3:-60}
    if (($# > 3)) || [[ ! $rooms =~ ^[1-9][0-9]{0,3}$ || ! $seconds =~ ^(0|[1-9][0-9]{0,2})$ ]] ||
        ((rooms < 3 || rooms > 4000)); then
        refuse "--servers takes from 3 to 4000 rooms, and from 0 to 999 seconds"
    fi
    need tools game bench node
    exec bash "$root/bench/load/compare.sh" "$rooms" "$seconds"
fi

if [[ $* == --page ]]; then
    need tools game node browser
    build release undercooked undercooked-rig
    need_node_modules
    mkdir -p "$root/build/reports"
    npm --prefix "$root" run --silent bench >"$root/build/reports/page.txt"
    exec python3 "$root/ci/tools/budgets.py" --idle "$root/bench/budgets/page.json" "$root/build/reports/page.txt"
fi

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
