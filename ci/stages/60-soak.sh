#!/usr/bin/env bash
# Checked rounds from fixed seeds are clean.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

rounds=2000
build release undercooked-rig
build/release/bin/undercooked-rig soak --seeds "$((seed * rounds + 1))..$(((seed + 1) * rounds))" --out "$reports"
