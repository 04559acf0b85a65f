#!/usr/bin/env bash
# Includes point the right way, and the kernel is pure.
# Needs: tools tests
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

mapfile -t sources < <(project_files '*.cpp' '*.hpp')
attempt python3 ci/tools/layers.py "${sources[@]}"
attempt python3 ci/tools/banned.py "${sources[@]}"
build release kernel
attempt python3 ci/tools/kernel_symbols.py build/release/sim/kernel/libkernel.a
