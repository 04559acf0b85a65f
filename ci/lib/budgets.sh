# Holds measurements to their budgets, for the gate's stage and for ./run bench. Sourced after common.sh.
# shellcheck shell=bash disable=SC2154

# check_budgets REPORTS [--update]: each bench/budgets/NAME.sh prints "row value" lines for NAME.json,
# and may leave its profiles in the folder that it is given.
check_budgets() {
    local scripts=("$root"/bench/budgets/*.sh) script measured status=0
    ((${#scripts[@]})) || fail "bench/budgets has nothing to measure"
    mkdir -p "$1"
    for script in "${scripts[@]}"; do
        measured=$1/$(basename "$script" .sh).txt
        bash "$script" "$1" >"$measured" &&
            python3 "$root/ci/tools/budgets.py" "${script%.sh}.json" "$measured" "${@:2}" || status=1
    done
    return "$status"
}
