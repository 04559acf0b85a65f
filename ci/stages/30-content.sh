#!/usr/bin/env bash
# The shipped levels and recipes are valid.
# Needs: tools
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked-levels
build/release/bin/undercooked-levels validate --dir levels
