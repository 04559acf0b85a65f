#!/usr/bin/env bash
# The packages and the library work away from the checkout.
# Needs: tools game tests node browser package units selftest
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

need_node_modules
run_bats properties/shipping/package.bats
