#!/usr/bin/env bash
# ./run format: mends what the gate's format stage finds.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

(($# == 0)) || refuse "./run format takes no arguments"
need format
cd "$root" || exit
project_files '*.cpp' '*.hpp' | xargs -r -d '\n' clang-format-22 -i
project_files run '*.sh' '*.bash' '*.bats' | xargs -d '\n' shfmt --indent 4 --write
