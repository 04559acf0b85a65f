#!/usr/bin/env bash
# Every golden replay gives its recorded states.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked-rig
build/release/bin/undercooked-rig goldens check
