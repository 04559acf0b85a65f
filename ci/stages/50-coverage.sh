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
    --json "$counts" build/check

# floor NAME FILTER GCOVR_FLAG...: a line floor is always among the flags, as no data at all passes a branch floor.
floor() {
    echo "$1:"
    if ! gcovr --root . --add-tracefile "$counts" --filter "$2" --txt "$reports/$1.txt" --print-summary "${@:3}"; then
        awk '!/ 100% *$/' "$reports/$1.txt"
        say "error: $1 coverage is below its floor (${*:3}); build/reports/coverage/html marks what no test reaches"
        mkdir -p "$reports/html"
        gcovr --root . --add-tracefile "$counts" --filter "$2" --html-details "$reports/html/$1.html"
        return 1
    fi
}

attempt floor kernel sim/kernel/ --fail-under-line 100 --fail-under-branch 95
attempt floor overall '.*' --fail-under-line 92
