# Runs libFuzzer targets, for the gate's stage and for ./run fuzz. Sourced after common.sh.
# shellcheck shell=bash disable=SC2154

# The targets' names, one a line. They come from the source, so that one missing from the build fails.
fuzz_targets() {
    grep -rl --include '*.cpp' LLVMFuzzerTestOneInput "$root/fuzz/targets" | sed 's|.*/||; s|\.cpp$||' | sort
}

# fuzz NAME CORPUS FINDINGS [FLAG...]: grows the folder CORPUS from the target's committed one, and
# saves a failing input in the folder FINDINGS. NAME.options may hold flags, which FLAG overrides.
fuzz() {
    local name=$1 corpora=("$2") findings=$3 stem=$root/fuzz/targets/$1
    local flags=(-runs=20000 -timeout=20 -reload=0 -print_final_stats=1 "-artifact_prefix=$findings/$name-")
    mkdir -p "$2" "$findings"
    touch "$2.started"
    if [[ -d $root/fuzz/targets/corpus/$name ]]; then
        corpora+=("$root/fuzz/targets/corpus/$name")
    fi
    if [[ -f $stem.dict ]]; then
        flags+=("-dict=$stem.dict")
    fi
    if [[ -f $stem.options ]]; then
        mapfile -t -O "${#flags[@]}" flags < <(grep '^-' "$stem.options")
    fi
    UBSAN_OPTIONS=print_stacktrace=1 "$root/build/fuzz/bin/fuzz_$name" "${flags[@]}" "${@:4}" "${corpora[@]}"
}

# follow_up NAME CORPUS FINDINGS: for the simulation's target, has the rig explain and shrink what the fuzzer
# found, and put what it kept through the checks that are too slow for every input.
follow_up() {
    local rig=$root/build/release/bin/undercooked-rig input
    [[ $1 == sim ]] || return 0
    build release undercooked-rig || return
    for input in "$3"/*{crash,timeout,oom}-*[0-9a-f]; do
        # What passes in the release build is a sanitizer's finding, which only its own build shows.
        if [[ $input -nt $2.started ]] && "$rig" replay "$input" --out "$3"; then
            build fuzz undercooked-rig
            "$root/build/fuzz/bin/undercooked-rig" replay "$input" --out "$3" || true
        fi
    done
    "$rig" corpus "$2" --out "$3"
}
