#!/usr/bin/env bash
# ./run works, and each stage fails when it should.
# Needs: tools game tests format lint coverage fuzz bench node browser selftest
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked-levels undercooked-rig
run_bats properties/ci
