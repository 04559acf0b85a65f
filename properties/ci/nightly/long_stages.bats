#!/usr/bin/env bats
# The long stages fail on a scratch project that was broken on purpose.
# shellcheck disable=SC2016,SC2030,SC2031,SC2154
load ../scratch

# The real tests of what is shipped, with all that they read.
use_shipping_tests() {
    mkdir properties
    cp -r "$project"/properties/{shipping,browser} properties
    cp -r "$project"/{levels,docs,goldens,README.md,CHANGELOG.md,LICENSE,.gitignore} .
    ln -s "$project/node_modules" .
}

@test "long-soak, long-network: the rig's failure" {
    use_failing_rig
    fails long-soak "soak --seeds 1.."
    fails long-network "soak --net --seeds 1.."
}

@test "long-fuzz: a read past the input, which is saved with the reports" {
    use_fuzzer 'data[3] == 1'
    fails long-fuzz heap-buffer-overflow
    ls build/reports/long-fuzz/tiny-crash-*
}

@test "arm: a kernel that differs only there" {
    use_program undercooked-rig "$project/build/release/bin/undercooked-rig"
    rm -r sim
    cp -r "$project"/{sim,goldens} .
    cp -r "$project/fuzz/cli/probe" fuzz/cli
    put fuzz/rig/report/packed_round.hpp <"$project/fuzz/rig/report/packed_round.hpp"
    find sim -name CMakeLists.txt -delete
    sed -i 's/^void step(.*{$/&\n#ifdef __aarch64__\n++state.score;\n#endif/' sim/kernel/step.cpp
    fails arm "here, not"
}

@test "package: programs that do nothing" {
    use_shipping_tests
    for program in undercooked undercooked-rig undercooked-levels; do
        use_program "$program" /bin/true
    done
    # bats puts its own internals first, where they would hide the inner bats.
    PATH=${PATH//"$BATS_LIBEXEC:"/}
    fails package "not ok 1 the .deb's programs" "not ok 2 the tarball's" "not ok 6 a bot built with find_package"
}

@test "fleet: a lost worker's shard is forgotten" {
    use_shipping_tests
    use_program undercooked-rig "$project/build/release/bin/undercooked-rig"
    sed -i '/self.waiting.extendleft(shards)/d' ci/fleet/dealer.py
    fails fleet "FAIL: test_a_worker_killed_midway" "2 != 0" report.json
}

@test "proxy: a draining server's players cannot come back" {
    use_shipping_tests
    use_program undercooked "$project/build/release/bin/undercooked"
    sed -i '/force-persist/d' ci/deploy/haproxy.cfg
    fails proxy "FAIL: test_draining_one_server" room_gone
}

@test "workflows: a job that needs one which does not exist" {
    cp -r "$project/.github" .
    PATH=$PATH:$project/build/actionlint/bin
    command -v actionlint || command -v micromamba || skip "this machine cannot run actionlint"
    passes workflows
    sed -i 's/needs: soak/needs: sock/' .github/workflows/nightly.yml
    fails workflows '"sock" which does not exist'
}
