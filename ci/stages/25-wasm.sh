#!/usr/bin/env bash
# All of sim/ but its command line compiles to WebAssembly.
# Needs: tools game
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release wasm_modules
whole release/wasm
quietly "$reports/build.log" cmake --build build/release/wasm --parallel "$jobs" --target layers
find build/release/wasm -name '*.wasm' -printf '%f: %s bytes\n'
