#!/usr/bin/env bash
# ./run build: the release build alone.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

(($# == 0)) || refuse "./run build takes no arguments"
need tools game bench
build release
say "The programs are in build/release/bin."
