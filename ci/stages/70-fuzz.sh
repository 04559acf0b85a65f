#!/usr/bin/env bash
# Every libFuzzer target survives a fixed number of runs under ASan and UBSan.
# Needs: tools game fuzz
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"
# shellcheck source=ci/lib/fuzz.sh
source ci/lib/fuzz.sh

check() {
    local log=$reports/$1.log corpus=build/fuzz/gate_corpus/$1
    rm -rf "$corpus"
    # libFuzzer takes a seed of 0 to mean a random one.
    if ! fuzz "$1" "$corpus" "$reports" "-seed=$((seed + 1))" >"$log" 2>&1; then
        grep -vE '^#[0-9]+[[:space:]]|NEW_FUNC' "$log" | tail -n 80
        follow_up "$1" "$corpus" "$reports" || true
        say "error: fuzzing $1 failed. See it again with build/fuzz/bin/fuzz_$1 build/reports/fuzz/$1-*"
        return 1
    fi
    echo "$1: $(grep '^Done ' "$log")"
    if [[ $1 == sim ]] && ! grep '^stat::marks' "$log" | grep -w served | grep -qw burnt; then
        say "error: from an empty corpus, fuzzing sim must reach a served dish and a burnt one"
        return 1
    fi
    follow_up "$1" "$corpus" "$reports"
}

mapfile -t targets < <(fuzz_targets)
((${#targets[@]})) || fail "fuzz/targets has no target"
build fuzz "${targets[@]/#/fuzz_}"
for name in "${targets[@]}"; do
    attempt check "$name"
done
