#!/usr/bin/env bash
# ./run test: the gate. Runs the files of ci/stages in order, and says which failed.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

gate=("$root"/ci/stages/*.sh)
nightly=("$root"/ci/nightly/*.sh)

# ci/stages/10-format.sh is the stage "format".
name_of() {
    local file=${1##*/}
    file=${file#*-}
    echo "${file%.sh}"
}

describe() {
    local file
    for file in "$@"; do
        printf '  %-14s %s\n' "$(name_of "$file")" "$(sed -n '2s/^# //p' "$file")"
    done
}

usage() {
    cat <<TEXT
Usage: ./run test [--seed S]             the whole gate
       ./run test nightly [--seed S]     the gate on the day's seed, then the long stages
       ./run test STAGE [--seed S]       one stage
       ./run test lint|tests FOLDER...   one stage, on some folders

Stages:
$(describe "${gate[@]}")

Long stages:
$(describe "${nightly[@]}")

Logs and whatever explains a failure go to build/reports/STAGE.
TEXT
}

# Sets `stages` to the files that a name stands for.
choose() {
    local file
    case $1 in
    "") stages=("${gate[@]}") ;;
    nightly)
        stages=("${gate[@]}" "${nightly[@]}")
        seed=${seed:-$(date -u +%Y%m%d)}
        ;;
    *)
        for file in "${gate[@]}" "${nightly[@]}"; do
            if [[ $(name_of "$file") == "$1" ]]; then
                stages=("$file")
                return
            fi
        done
        usage >&2
        refuse "there is no stage ${1@Q}"
        ;;
    esac
}

# run_stage FILE [ARGUMENT...]
run_stage() {
    local name started=$SECONDS verdict=passed
    name=$(name_of "$1")
    export GATE_REPORTS=$root/build/reports/$name
    rm -rf "$GATE_REPORTS"
    mkdir -p "$GATE_REPORTS"
    echo "== $name"
    if bash "$@" </dev/null 2>&1 | tee "$GATE_REPORTS/log.txt"; then
        GATE_PASSED+=" $name "
    else
        verdict=FAILED
        failed+=("$name")
    fi
    printf '== %s %s in %d s\n\n' "$name" "$verdict" $((SECONDS - started))
}

words=() seed=""
while (($#)); do
    case $1 in
    -h | --help) usage && exit ;;
    --seed)
        [[ ${2:-} =~ ^[0-9]{1,18}$ ]] || refuse "--seed takes a whole number of at most 18 digits"
        seed=$((10#$2 % 2147483647))
        shift
        ;;
    -*) refuse "./run test does not take ${1@Q}" ;;
    *) words+=("$1") ;;
    esac
    shift
done
choose "${words[0]:-}"
if ((${#words[@]} > 1)) && ! grep -q '^# Takes:' "${stages[0]}"; then
    refuse "${words[0]} takes no ${words[1]@Q}; name one stage at a time"
fi

# Everything is installed first, so that a question comes before the wait.
need "$(sed -n 's/^# Needs: //p' "${stages[@]}" | xargs)"

# Neither --yes nor the caller's settings for the programs may change what a stage finds.
unset "${!UNDERCOOKED_@}"
export GATE_SEED=${seed:-0} GATE_PASSED="" PYTHONDONTWRITEBYTECODE=1
trap 'exit 130' INT
failed=() SECONDS=0
for file in "${stages[@]}"; do
    run_stage "$file" "${words[@]:1}"
done

for name in "${failed[@]}"; do
    echo "$name failed: see build/reports/$name, and run it again with ./run test $name${seed:+ --seed $seed}"
done
echo "Took $SECONDS s."
echo "$((${#stages[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
