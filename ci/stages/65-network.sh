#!/usr/bin/env bash
# Online sessions from fixed seeds are clean over a faulty network, and reach every mark.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

sessions=1500
build release undercooked-rig
build/release/bin/undercooked-rig soak --net --seeds "$((seed * sessions + 1))..$(((seed + 1) * sessions))" \
    --require-marks --out "$reports"
