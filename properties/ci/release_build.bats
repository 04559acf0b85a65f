#!/usr/bin/env bats
# What only the release build can get wrong, as it alone links its own C++ runtime.
# shellcheck disable=SC2154
load scratch

@test "release: an exception from one of Debian's libraries is caught, and reported" {
    local command
    for command in "undercooked-levels show endless --json" "undercooked-rig run --seed 1 --json"; do
        run -2 bash -c "\"\$0\"/$command >/dev/full" "$project/build/release/bin"
        says "cannot write to standard output"
    done
}
