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
    put goldens/idle.replay.json '{"format": 1, "level": "01_first_kitchen", "seed": "1", "cooks": 1, "ticks": 60, "inputs": []}'
    put goldens/idle.golden.json '{"format": 1, "about": "An order arrives.", "reaches": ["order_added"]}'
    ./run rig goldens update
    ./run rig goldens check
    jq '.checkpoints[-1].hash = "0123456789abcdef"' goldens/idle.golden.json >tampered
    mv tampered goldens/idle.golden.json
    fails goldens idle "differs at tick 60" 0123456789abcdef
}

@test "soak: the rig's failure, on other rounds for another seed" {
    use_failing_rig
    fails soak "soak --seeds 1.."
    run -1 ./run test soak --seed 1
    [[ $output == *"soak --seeds "* && $output != *"soak --seeds 1.."* ]]
}

@test "network: the rig's failure" {
    use_failing_rig
    fails network "soak --net --seeds 1.."
}
