#!/usr/bin/env bash
# Each long stage fails when it should.
# Needs: tools game tests lint node browser fuzz bench arm package units fleet proxy selftest
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked undercooked-levels undercooked-rig
need_node_modules
run_bats properties/ci/nightly
