#!/usr/bin/env bash
# Every planted bug is caught.
# Needs: tools tests bench
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

./run mutants --out "$reports"
