# A tiny project with the real build and gate, for tests to break. Its build folder lasts for a file's tests.
# shellcheck disable=SC2154
bats_require_minimum_version 1.5.0
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# put FILE [LINE...]: writes the lines, or else standard input.
put() {
    mkdir -p "$(dirname "$1")"
    if (($# > 1)); then
        printf '%s\n' "${@:2}" >"$1"
    else
        cat >"$1"
    fi
}

put_script() {
    put "$1" '#!/usr/bin/env bash' "${@:2}"
    chmod +x "$1"
}

setup() {
    mkdir -p "$BATS_FILE_TMPDIR/a project"
    cd "$BATS_FILE_TMPDIR/a project" || exit
    find . -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
    cp -pr "$project"/{run,.ci,ci,CMakeLists.txt,CMakePresets.json,.clang-format,.clang-tidy} .
    put bench/CMakeLists.txt ''
    put sim/kernel/CMakeLists.txt 'undercooked_layer(kernel)'
    put sim/kernel/step.hpp '#pragma once' 'int step(int tick);'
    put sim/kernel/step.cpp '#include "sim/kernel/step.hpp"' 'int step(int tick) {' '    return tick + 1;' '}'
}

# use_program NAME FILE: makes FILE the scratch project's program of that name, in every preset.
use_program() {
    mkdir -p fuzz/cli
    echo "add_custom_target($1 COMMAND install -D \"$2\" \${PROJECT_BINARY_DIR}/bin/$1)" >>fuzz/cli/CMakeLists.txt
}

# A sound rig finds nothing, so this stand-in repeats its arguments and fails.
use_failing_rig() {
    put_script "$BATS_TEST_TMPDIR/rig" 'echo "$*"' 'exit 1'
    use_program undercooked-rig "$BATS_TEST_TMPDIR/rig"
}

# use_fuzzer EXPRESSION: a fuzzer, `tiny`, that works it out for each input of three bytes.
use_fuzzer() {
    put fuzz/targets/CMakeLists.txt 'undercooked_fuzzer(tiny)'
    put fuzz/targets/tiny.cpp \
        'extern "C" int LLVMFuzzerTestOneInput([[maybe_unused]] const char* data, unsigned long size) {' \
        "    return size == 3 && $1 ? -1 : 0;" '}'
}

says() {
    local words
    for words in "$@"; do
        if [[ $output != *"$words"* ]]; then
            echo "expected: $words"
            return 1
        fi
    done
}

passes() {
    run -0 ./run test "$@"
    says "1 passed, 0 failed"
}

# fails STAGE WORDS...: the stage fails, and says all of those.
fails() {
    run -1 ./run test "$1"
    says "0 passed, 1 failed" "${@:2}"
}
