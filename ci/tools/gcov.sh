#!/usr/bin/env bash
# gcov, for Debian 12's gcovr, which cannot read the remark that GCC 16 puts after a branch that was never reached.
set -euo pipefail

report=$(gcov "$@")
sed -n "s/^Creating '\(.*\)'$/\1/p" <<<"$report" |
    xargs -r -d '\n' sed -i -E 's/^(branch +[0-9]+ never executed) \(.*\)$/\1/'
echo "$report"
