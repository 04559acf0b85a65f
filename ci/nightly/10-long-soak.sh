#!/usr/bin/env bash
# Ten minutes of checked rounds are clean.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

first=$((seed * 1000000000 + 1))
build release undercooked-rig
build/release/bin/undercooked-rig soak --seeds "$first..$((first + 999999999))" --time 600s --out "$reports"
