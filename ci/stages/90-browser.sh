#!/usr/bin/env bash
# The game plays in Chromium, against the release server, and the page keeps to its budgets.
# Needs: tools game tests node browser
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked undercooked-rig
need_node_modules
npm test
npm run --silent bench >"$reports/page.txt"
python3 ci/tools/budgets.py bench/budgets/page.json "$reports/page.txt"
