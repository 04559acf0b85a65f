#!/usr/bin/env bash
# Every planted bug still applies, and a few of them are caught.
# Needs: tools tests
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

python3 ci/tools/mutants.py --gate --out "$reports"
