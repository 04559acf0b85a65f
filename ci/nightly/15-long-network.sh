#!/usr/bin/env bash
# Ten minutes of online sessions are clean, and reach every mark.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

first=$((seed * 1000000000 + 1))
build release undercooked-rig
build/release/bin/undercooked-rig soak --net --seeds "$first..$((first + 999999999))" --time 600s --require-marks \
    --out "$reports"
