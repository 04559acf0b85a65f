#!/usr/bin/env bash
# ./run package: makes a .deb and a tarball, and prints their paths.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

(($# == 0)) || refuse "./run package takes no arguments"
need tools game package
# Naming the programs makes one that was left out of the build an error.
build release undercooked undercooked-rig undercooked-levels installed

made=$root/build/packages
rm -rf "$made"
# Whoever runs the programs must be able to read them, whatever the packager's mask.
umask 022
quietly "$root/build/release/package.log" cpack --config "$root/build/release/CPackConfig.cmake" -B "$made" ||
    fail "CPack could not make the packages"
rm -rf "$made/_CPack_Packages"
printf '%s\n' "$made"/*
