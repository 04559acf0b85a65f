#!/usr/bin/env bats
# The campaign stage, with the real rig on one real level.
# shellcheck disable=SC2154
load scratch

@test "campaign: a level that cannot be won, and one that cannot be read" {
    use_program undercooked-rig "$project/build/release/bin/undercooked-rig"
    put levels/first.json <"$project/levels/01_first_kitchen.json"
    passes campaign
    sed -i 's/"target_score": .*/"target_score": [90, 200, 9000, 220],/' levels/first.json
    fails campaign "01_first_kitchen is won in 0% of rounds by a crew of 3"
    put levels/first.json '{}'
    fails campaign "could not start"
}
