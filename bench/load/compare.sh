#!/usr/bin/env bash
# ./run bench --servers: our server and a Colyseus room under the same load, one after the other.
# Takes the count of rooms to compare at, and the seconds after which each climb adds no more.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../../ci/lib/common.sh"
rooms=$1 climb_s=$2
peer=$root/bench/colyseus
reports=$root/build/reports/servers

if [[ ! $peer/node_modules/.package-lock.json -nt $peer/package-lock.json ]]; then
    say "Installing Colyseus in bench/colyseus, for this comparison only"
    npm --prefix "$peer" ci --no-audit --no-fund --ignore-scripts --loglevel error >&2
    # The room's types come with Colyseus, so this is the first place where they can be checked.
    npm --prefix "$peer" run --silent typecheck
fi
build release load_client
mkdir -p "$reports"

# load NAME TITLE FLAG...: leaves a line of JSON for each count of rooms in NAME.json.
load() {
    printf '\n%s\n' "$2"
    "$root/build/release/bin/load_client" --json "${@:3}" 2>&1 >"$reports/$1.json" | sed -u '/\[info\] Stopping/d'
}

# What a server needs before its first room is left out, by counting memory from a third of the rooms.
counts=(--rooms $((rooms / 3)) "$rooms" --seconds 4 --climb "$climb_s")
load colyseus "Colyseus, on one core" "${counts[@]}" --colyseus "$peer/server.js"
load one_thread "Undercooked, on one core" "${counts[@]}"
load two_threads "Undercooked, with --threads 2" "${counts[@]}" --threads 2

python3 "$root/bench/load/chart.py" "$reports" >"$reports/rooms.svg"

printf '\nThe most rooms with 99%% of ticks under 5 ms late\n'
for name in colyseus one_thread two_threads; do
    jq --slurp --raw-output --arg name "$name" '
        "\($name): \(map(select(.held).rooms) | max // 0)\(if last.held then ", or more" else "" end)"
    ' "$reports/$name.json"
done

printf '\nAt %d rooms\n' "$rooms"
jq --null-input --raw-output --slurpfile ours "$reports/one_thread.json" --slurpfile theirs "$reports/colyseus.json" '
    ("cpu_us_per_room_tick", "kib_per_added_room", "bytes_per_client_per_tick") as $row
    | "\($row) \(1000 * $ours[1][$row] / $theirs[1][$row] | ceil / 10)"
' >"$reports/shares.txt"
python3 "$root/ci/tools/budgets.py" "$root/bench/load/shares.json" "$reports/shares.txt"
