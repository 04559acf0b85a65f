#!/usr/bin/env bash
# Every golden replay gives its recorded states, under GCC and Clang, at -O0 and -O3, and as WebAssembly.
# Needs: tools game tests node
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"
# shellcheck source=ci/lib/probe.sh
source ci/lib/probe.sh

build release undercooked-rig
build/release/bin/undercooked-rig goldens check --out "$reports"

pack_goldens
for level in -O0 -O3; do
    attempt probe "gcc$level" env g++ "$level"
    attempt probe "clang$level" env clang++-22 "$level"
done
attempt probe wasm run_wasi clang++-22 -Os --target=wasm32-wasi -fno-exceptions -DBOOST_DISABLE_THREADS -nostdlibinc \
    -nostdinc++ -isystem /usr/include/wasm32-wasi/c++/v1 -idirafter /usr/include/wasm32-wasi -Wl,-z,stack-size=1048576
