#!/usr/bin/env bash
# clang-tidy, ShellCheck, Flake8, mypy, ESLint and tsc find nothing.
# Needs: tools game tests bench lint node
# Takes: folders or files, to run only clang-tidy, and only on them
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release wasm_modules-configure
commands=(build/release/compile_commands.json build/release/wasm/compile_commands.json)
# Configuring again picks up files that were added since.
quietly "$reports/configure.log" cmake --build build/release/wasm --target build.ninja
mapfile -t sources < <(project_files '*.cpp' '*.hpp')
attempt python3 ci/tools/tidy.py --jobs "$jobs" --commands "${commands[@]}" --sources "${sources[@]}" --only "$@"
if (($#)); then
    exit
fi

mapfile -t scripts < <(project_files run '*.sh' '*.bash' '*.bats')
attempt shellcheck --external-sources "${scripts[@]}"

mapfile -t python < <(project_files '*.py')
attempt flake8 --max-line-length 110 "${python[@]}"
mapfile -t python < <(project_files '*.py' | grep -v ^properties/)
attempt mypy --config-file ci/mypy.ini "${python[@]}"

if [[ -n $(project_files '*.js' '*.mjs') ]]; then
    need_node_modules
    attempt npm run --silent lint
    attempt npm run --silent typecheck
fi
