# What every stage of the gate sources first. A stage runs in the project's root and fails by its exit code.
# The gate installs the package groups on its "# Needs:" line, and gives it:
#   $seed     0, or what --seed gave; below 2^31 - 1
#   $reports  an empty folder for whatever explains a failure
#   "$@"      what followed its name on the command line
# shellcheck shell=bash disable=SC2034 source=ci/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root" || exit

seed=${GATE_SEED:?run a stage with ./run test STAGE}
reports=${GATE_REPORTS:?}

# attempt COMMAND...: on failure the stage goes on, so that one run shows every finding, and fails at its end.
attempt() {
    "$@" || trap 'exit 1' EXIT
}

# run_bats FILE...: the tests start ./run as a user would, so they get a bare environment and not the gate's.
run_bats() {
    local name kept=()
    for name in PATH HOME TMPDIR CMAKE_BUILD_PARALLEL_LEVEL "${!CCACHE_@}"; do
        kept+=(${!name:+"$name=${!name}"})
    done
    env --ignore-environment LANG=C.UTF-8 "${kept[@]}" bats --print-output-on-failure "$@"
}

# run_unittest FILE: stops at the first failure, as each may cost a long wait.
run_unittest() {
    "$(system_python)" -m unittest discover --verbose --failfast --start-directory "${1%/*}" --pattern "${1##*/}"
}
