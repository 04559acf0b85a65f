#!/usr/bin/env bash
# Every libFuzzer target survives five minutes, on the corpus kept in build/corpus.
# Needs: tools game fuzz
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

./run fuzz all --time 5m --out "$reports" "-seed=$((seed + 1))"
