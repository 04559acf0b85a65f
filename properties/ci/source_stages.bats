#!/usr/bin/env bats
# The stages that read the source pass a clean project, and fail each kind of fault.
# shellcheck disable=SC2016
load scratch

@test "format: C++ and shell, which ./run format mends" {
    put sim/kernel/untidy.cpp 'int  untidy( );'
    put ci/untidy.sh 'if true; then' 'true' 'fi'
    fails format sim/kernel/untidy.cpp ci/untidy.sh "./run format"
    ./run format
    passes format
}

@test "layers: a banned word is harmless in a comment, a string or a longer name" {
    put sim/kernel/words.hpp '// A new float, 0.5 tiles.' 'constexpr auto double_tap = "throw 1.5";'
    passes layers
}

@test "layers: includes that point the wrong way" {
    put sim/kernel/up.hpp '#include "sim/bot/bot.hpp"' '#include "../bot/bot.hpp"' '#include <server/net/a.hpp>'
    put sim/kernel/all.hpp '#include "sim/kernel/step.hpp"'
    put sim/check/copycat.hpp '#include "sim/kernel/all.hpp"'
    put sim/stray/a.hpp ''
    fails layers "up.hpp:1: sim/bot/bot.hpp: sim/kernel may not include sim/bot" "up.hpp:2:" "up.hpp:3:" \
        "copycat.hpp:1: sim/kernel/all.hpp: a checker may use the kernel's types but not its rules" \
        "sim/stray/a.hpp: is in no folder"
}

@test "layers: banned names, each with its replacement" {
    put sim/kernel/impure.hpp "constexpr int big = 1'000; float x;" 'auto y = 0.5;' '#include <vector>' \
        '#include <random>'
    put sim/bot/impure.hpp 'throw 1;' '#include <fstream>'
    put server/rooms/impure.hpp 'auto now = std::chrono::steady_clock::now();' '#include <boost/asio.hpp>'
    fails layers "impure.hpp:1: float is banned here: use integers" "impure.hpp:2: 0.5" "use std::array" \
        splitmix64 "return std::expected" "<fstream>" "take the time as an argument" "only server/net"
}

@test "layers: a call out of the kernel and a mutable static, which only its object shows" {
    put sim/kernel/sly.cpp 'extern "C" long time(long*);' 'long sly() { static int calls; return time(0) + ++calls; }'
    fails layers "the kernel calls time" "mutable static sly()::calls"
}

@test "lint: clang-tidy sees into a unity build, and forgets a pass when a header changes" {
    passes lint sim/kernel
    says "clang-tidy kernel.unity.cpp"
    passes lint sim/kernel
    [[ $output != *"clang-tidy kernel.unity.cpp"* ]]
    echo 'inline int* nowhere() { return 0; }' >>sim/kernel/step.hpp
    run -1 ./run test lint sim/kernel
    says "sim/kernel/step.hpp:3" modernize-use-nullptr
}

@test "lint: every other linter, and C++ that nothing compiles" {
    put sim/kernel/orphan.hpp ''
    put_script ci/careless.sh 'rm $1'
    put ci/tools/careless.py 'import os' 'count: int = "three"'
    put static/page.js ''
    put package.json '{"scripts": {"lint": "echo eslint objects; false", "typecheck": "echo tsc objects; false"}}'
    put node_modules/.package-lock.json '{}'
    fails lint "orphan.hpp: nothing compiles" SC2086 F401 "Incompatible types" "eslint objects" "tsc objects"
}

@test "wasm: a layer that only compiles natively" {
    passes wasm
    put sim/kernel/wide.cpp 'static_assert(sizeof(void*) == 8, "needs wide pointers");'
    fails wasm "needs wide pointers"
}
