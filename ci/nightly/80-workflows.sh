#!/usr/bin/env bash
# actionlint finds nothing in the GitHub workflows.
# Needs: lint
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

# Debian 12 has no actionlint.
PATH=$PATH:$root/build/actionlint/bin
if ! command -v actionlint >/dev/null; then
    command -v micromamba >/dev/null || fail "put actionlint on PATH, or micromamba, which can install it"
    say "Installing actionlint in build/actionlint"
    micromamba create --quiet --yes --prefix "$root/build/actionlint" --channel conda-forge actionlint
fi
actionlint .github/workflows/*.yml
