#!/usr/bin/env bats
# The stages that run the project's own programs fail when those find something.
# shellcheck disable=SC2016,SC2154
load scratch

@test "content: a level that has lost its serve window" {
    use_program undercooked-levels "$project/build/release/bin/undercooked-levels"
    cp -r "$project/levels" .
    passes content
    jq '.grid[] |= gsub("W"; "#") | del(.legend.W)' "$project/levels/01_first_kitchen.json" >levels/01_first_kitchen.json
    fails content 01_first_kitchen.json serve
}

@test "goldens: a recorded hash that the replay does not give" {
    use_program undercooked-rig "$project/build/release/bin/undercooked-rig"
    goldens=("$project"/goldens/*.json)
    mkdir goldens
    sed -E 's/("hash": ?")[0-9a-f]{16}/\10123456789abcdef/' "${goldens[0]}" >goldens/tampered.replay.json
    fails goldens tampered 0123456789abcdef
}

# The mutants stage shows that the real rig finds bugs.
@test "soak: the rig's failure, on other rounds for another seed" {
    put_script "$BATS_TEST_TMPDIR/rig" 'echo "$*"' 'exit 1'
    use_program undercooked-rig "$BATS_TEST_TMPDIR/rig"
    fails soak "soak --seeds 1.."
    run -1 ./run test soak --seed 1
    [[ $output == *"soak --seeds "* && $output != *"soak --seeds 1.."* ]]
}

@test "browser: a failing page test" {
    use_program undercooked /bin/true
    put package.json '{"scripts": {"test": "echo the page objects; false"}}'
    put node_modules/.package-lock.json '{}'
    fails browser "the page objects"
}
