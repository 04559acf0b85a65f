#!/usr/bin/env bash
# Players reach two servers through HAProxy, and a drain loses no round.
# Needs: tools game tests node browser proxy
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked
need_node_modules
run_unittest properties/shipping/proxy_test.py
