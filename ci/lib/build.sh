# Configures and builds the CMake presets. Sourced by common.sh.
# shellcheck shell=bash disable=SC2154

# quietly LOG COMMAND...: runs a command with its output in LOG, which is shown if it fails.
quietly() {
    if ! "${@:2}" >"$1" 2>&1 </dev/null; then
        cat "$1" >&2
        return 1
    fi
}

# configure PRESET: the first time, and again once packages have changed.
configure() {
    local folder=$root/build/$1
    # A build folder that came along with a copied checkout would go on building the original.
    if [[ -f $folder/CMakeCache.txt ]] &&
        [[ ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt") -ef $root ]]; then
        rm -rf "$folder"
    fi
    if [[ ! -f $folder/build.ninja ]]; then
        say "Making the $1 build in build/$1; the first time takes a while."
    elif [[ ! /var/lib/dpkg/status -nt $folder/left_out.txt ]]; then
        return
    fi
    mkdir -p "$folder"
    quietly "$folder/configure.log" cmake -S "$root" --preset "$1" || fail "the $1 build cannot be configured"
}

# build PRESET [TARGET...]: builds the targets, or all. Progress shows on a terminal only.
build() (
    local preset=$1 folder=$root/build/$1
    shift
    # Two jobs in one checkout take turns to build.
    mkdir -p "$root/build"
    exec 9>"$folder.lock"
    flock 9
    configure "$preset"

    local command=(cmake --build "$folder" --parallel "$jobs" --target "${@:-all}")
    if [[ ! -t 2 ]]; then
        command=(quietly "$folder/build.log" "${command[@]}")
    fi
    if ! "${command[@]}" >&2; then
        cat "$folder/left_out.txt" >&2
        fail "the $preset build of ${*:-everything} failed"
    fi
)

# whole PRESET: fails if a target was left out of that build, as the gate would then pass it unseen.
whole() {
    if [[ -s $root/build/$1/left_out.txt ]]; then
        cat "$root/build/$1/left_out.txt" >&2
        fail "the $1 build leaves out the targets above"
    fi
}
