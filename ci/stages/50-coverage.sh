#!/usr/bin/env bash
# The tests reach the floors of line and branch coverage.
# Needs: tools game tests bench coverage
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

if [[ $GATE_PASSED != *" tests "* ]]; then
    bash ci/stages/40-tests.sh || fail "coverage counts only once the tests pass"
fi

# Notes outlive their object when a file is renamed, and would count it again.
ninja -C build/check -t cleandead >/dev/null
while read -r notes; do
    [[ -f ${notes%.gcno}.o ]] || rm -f "$notes" "${notes%.gcno}.gcda"
done < <(find build/check -name '*.gcno')

# The tests' own objects are read too: they hold copies of the headers' inline functions.
counts=$reports/counts.json
gcovr --root . -j "$jobs" --filter '(sim|server|fuzz)/' --exclude-throw-branches --exclude-unreachable-branches \
    --gcov-executable "${root@Q}/ci/tools/gcov.sh" --json "$counts" build/check

# floor NAME FILTER line|branch PERCENT: on failure, lists the files that are not wholly covered.
floor() {
    local report=(gcovr --root . --add-tracefile "$counts" --filter "$2") table=$reports/$1_$3.txt kind=()
    if [[ $3 == branch ]]; then
        kind=(--branches)
    fi
    if "${report[@]}" "${kind[@]}" --txt "$table" "--fail-under-$3" "$4"; then
        awk -v name="$1 $3" -v floor="$4" '/^TOTAL/ { print name " coverage: " $3 " of " $2 ", floor " floor "%" }' "$table"
        return
    fi
    grep -vE ' (100|--)% *$' "$table" | cut -c 1-120
    mkdir -p "$reports/html"
    "${report[@]}" --html-details "$reports/html/$1.html"
    say "error: $1 $3 coverage is below $4%; build/reports/coverage/html/$1.html marks what no test reaches"
    return 1
}

# No data at all passes a branch floor, but not a line floor.
attempt floor kernel sim/kernel/ line 100
attempt floor kernel sim/kernel/ branch 95
attempt floor overall '.*' line 92
