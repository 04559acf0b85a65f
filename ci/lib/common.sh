# What ./run, its verbs and the gate's stages share. Sourced, never run.
# shellcheck shell=bash
set -euo pipefail
shopt -s nullglob inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

say() {
    printf '%s\n' "$*" >&2
}

# Ends with 1: a check failed, or could not run.
fail() {
    say "error: $*"
    exit 1
}

# Ends with 2: bad usage.
refuse() {
    say "error: $*"
    exit 2
}

# project_files PATTERN...: the project's own files whose names match, relative to its root, one a line.
project_files() {
    local names=(-false) pattern
    for pattern in "$@"; do
        names+=(-o -name "$pattern")
    done
    find "$root" -mindepth 1 \
        \( -path "$root/build*" -o -name node_modules -o -name '.*' ! -name .ci \) -prune -o \
        -type f \( "${names[@]}" \) -printf '%P\n' | sort
}

# shellcheck source=ci/lib/packages.sh
source "$root/ci/lib/packages.sh"
# shellcheck source=ci/lib/build.sh
source "$root/ci/lib/build.sh"
