#!/usr/bin/env bash
# Checked rounds from fixed seeds are clean, and reach every mark.
# Needs: tools game
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

rounds=20000
build release undercooked-rig
build/release/bin/undercooked-rig soak --seeds "$((seed * rounds + 1))..$(((seed + 1) * rounds))" --require-marks \
    --out "$reports"
