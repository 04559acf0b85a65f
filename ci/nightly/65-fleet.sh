#!/usr/bin/env bash
# A soak on a Dask cluster equals one in a single process, whatever is lost on the way.
# Needs: tools fleet
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked-rig
run_unittest properties/shipping/fleet_test.py
