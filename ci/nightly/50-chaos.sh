#!/usr/bin/env bash
# The server comes through chaos on real sockets, with two threads, under ASan and under TSan.
# Needs: tools game tests fuzz
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

export TSAN_OPTIONS=halt_on_error=1

build release test_server_net_chaos
for preset in fuzz threads; do
    build "$preset" undercooked
    attempt env "CHAOS_SERVER=$root/build/$preset/bin/undercooked" build/release/bin/test_server_net_chaos \
        "--gtest_output=xml:$reports/$preset.xml"
done
