#!/usr/bin/env bash
# The game plays in Chromium, against the release server.
# Needs: tools game node browser
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked
need_node_modules
npm test
