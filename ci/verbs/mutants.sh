#!/usr/bin/env bash
# ./run mutants: plants each bug of fuzz/mutants in a scratch copy, and tabulates what catches it.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

need tools tests bench
if [[ " $* " == *" --baselines"* || " $* " == *fuzz* ]]; then
    need fuzz
fi
PYTHONDONTWRITEBYTECODE=1 exec python3 "$root/ci/tools/mutants.py" "$@"
