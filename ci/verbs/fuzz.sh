#!/usr/bin/env bash
# ./run fuzz: fuzzes for a time, on corpora that are kept from run to run.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
# shellcheck source=ci/lib/fuzz.sh
source "$root/ci/lib/fuzz.sh"

usage() {
    cat <<TEXT
Usage: ./run fuzz [TARGET...] [--time 60s] [--out DIR] [-libfuzzer_flag=VALUE...]

Fuzzes each target (by default sim; "all" for every one) for that time, in s, m or h.
Targets: $(fuzz_targets | xargs)
Corpora grow in build/corpus, and a failing input is saved in --out, by default build/findings.
TEXT
}

targets=() flags=() seconds=60 findings=$root/build/findings
declare -A unit_seconds=([s]=1 [m]=60 [h]=3600)
while (($#)); do
    case $1 in
    -h | --help) usage && exit ;;
    --time)
        [[ ${2:-} =~ ^([1-9][0-9]{0,5})([smh]?)$ ]] || refuse "--time takes a time such as 90s, 10m or 2h"
        seconds=$((BASH_REMATCH[1] * ${unit_seconds[${BASH_REMATCH[2]:-s}]}))
        shift
        ;;
    --out)
        [[ -n ${2:-} ]] || refuse "--out takes a folder"
        findings=$2
        shift
        ;;
    -[a-z]*=*) flags+=("$1") ;;
    all) mapfile -t targets < <(fuzz_targets) ;;
    *)
        grep -qxF -- "$1" <<<"$(fuzz_targets)" || refuse "${1@Q} is not a target: $(fuzz_targets | xargs)"
        targets+=("$1")
        ;;
    esac
    shift
done

need tools game fuzz
for name in "${targets[@]:-sim}"; do
    build fuzz "fuzz_$name"
    places=("$name" "$root/build/corpus/$name" "$findings")
    if ! fuzz "${places[@]}" -runs=-1 "-max_total_time=$seconds" "${flags[@]}"; then
        follow_up "${places[@]}" || true
        fail "fuzzing $name stopped. Run build/fuzz/bin/fuzz_$name on a saved input to see its failure again."
    fi
    follow_up "${places[@]}"
done
