#!/usr/bin/env bash
# C++ and shell scripts are formatted.
# Needs: format
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

status=0
project_files '*.cpp' '*.hpp' | xargs -r -d '\n' -P "$jobs" -n 32 clang-format-22 --dry-run --Werror || status=1
project_files run '*.sh' '*.bash' '*.bats' | xargs -d '\n' shfmt --indent 4 --diff || status=1
((status == 0)) || fail "some files are not formatted; ./run format mends them"
