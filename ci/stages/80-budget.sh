#!/usr/bin/env bash
# Counts of instructions and allocations are within their budgets.
# Needs: tools game bench
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"
# shellcheck source=ci/lib/budgets.sh
source ci/lib/budgets.sh

check_budgets "$reports"
