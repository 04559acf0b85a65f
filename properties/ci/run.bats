#!/usr/bin/env bats
# ./run as its users meet it: what it installs, what it asks, and what reaches standard output.
# shellcheck disable=SC2016,SC2154
load scratch

# A machine without those packages, whose apt and sudo only note how they were called.
machine() {
    local user=$1 fakes=$BATS_TEST_TMPDIR/bin
    calls=$BATS_TEST_TMPDIR/calls
    : >"$calls"
    put_script "$fakes/id" "echo $user"
    put_script "$fakes/apt-get" "echo \"apt-get \$*\" >>'$calls'"
    put_script "$fakes/sudo" "echo sudo >>'$calls'" '"$@"'
    put_script "$fakes/dpkg-query" "$(command -v dpkg-query) \"\$@\" | sed -E 's/<installed ($2)>//g'"
    PATH=$fakes:$PATH
}

use_echoing_rig() {
    put_script "$BATS_TEST_TMPDIR/rig" 'echo "$PWD|$#|$*"' 'exit "${RIG_EXIT:-0}"'
    use_program undercooked-rig "$BATS_TEST_TMPDIR/rig"
}

@test "a tool runs in the caller's directory, with its arguments, its exit code and standard output to itself" {
    use_echoing_rig
    machine 0 libfmt-dev
    entry=$PWD/run
    cd "$BATS_TEST_TMPDIR"
    RIG_EXIT=2 run -2 --separate-stderr "$entry" rig replay --yes 'my round.json'
    [[ $output == "$BATS_TEST_TMPDIR|2|replay my round.json" ]]
    [[ $stderr == *"Installing: libfmt-dev"* ]]
}

@test "soak installs what it lacks and nothing that only other verbs need" {
    use_echoing_rig
    machine 0 'libfmt-dev|clang-22|librapidcheck-dev|chromium'
    run -0 ./run soak </dev/null
    output=$(cat "$calls")
    [[ $output == *"install --no-install-recommends libfmt-dev" && $output != *sudo* ]]
}

@test "sudo is used only with the user's consent" {
    use_echoing_rig
    machine 1000 libfmt-dev
    run -1 ./run soak </dev/null
    says "Pass --yes, or run: sudo apt-get install libfmt-dev"
    [[ ! -s $calls ]]
    run -0 ./run soak --yes </dev/null
    grep -q sudo "$calls"
}

@test "a toolchain that is too old is named, before anything is installed" {
    machine 0 libfmt-dev
    put_script "$BATS_TEST_TMPDIR/bin/g++" 'echo "g++ (Debian 9.4.0-1) 9.4.0"'
    run -1 ./run soak
    says "needs g++ 16 or later, and finds 9.4.0" ci/toolchain.sh
    [[ ! -s $calls ]]
}

@test "apt is left alone when nothing is lacking" {
    use_echoing_rig
    machine 0 nothing
    run -0 ./run soak
    [[ ! -s $calls ]]
}

@test "bad usage ends with 2 and names the cause" {
    run -2 ./run sock
    says "there is no verb 'sock'"
    run -2 ./run test lintt
    says "there is no stage 'lintt'"
    run -2 ./run test --seed many
    says "--seed takes a whole number"
    run -2 ./run test format layers
    says "one stage at a time"
    run -2 ./run fuzz --time soon
    says "--time takes"
}

@test "the gate goes on after a failure, hands on its seed, and counts" {
    rm ci/stages/*
    put ci/stages/10-red.sh 'exit 1'
    put ci/stages/20-green.sh 'echo "seed $GATE_SEED"'
    run -1 .ci/run --seed 7
    says "red FAILED in" "seed 7" "green passed in" "./run test red --seed 7"
    [[ ${lines[-1]} == "1 passed, 1 failed" ]]
    grep -q "seed 7" build/reports/green/log.txt
}

@test "a stage gets none of the caller's settings, and a selftest none of the gate's" {
    use_program undercooked-rig /bin/true
    use_program undercooked-levels /bin/true
    put ci/stages/01-spy.sh env
    UNDERCOOKED_LEVELS_DIR=elsewhere passes spy --yes
    [[ $output != *UNDERCOOKED_* ]]
    put_script "$BATS_TEST_TMPDIR/bin/bats" env
    PATH=$BATS_TEST_TMPDIR/bin:$PATH CXXFLAGS=-w passes selftest --yes
    [[ $output == *HOME=* && $output != *GATE_* && $output != *CXXFLAGS* ]]
}

@test "a plain configure names what is missing and all that is left out for it" {
    put sim/kernel/CMakeLists.txt 'undercooked_layer(kernel LINKS fmt::fmt)'
    put sim/codec/CMakeLists.txt 'undercooked_layer(codec LINKS kernel)'
    run -0 cmake -B "$BATS_TEST_TMPDIR/plain" -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON
    says "kernel: needs libfmt-dev" "codec: needs libfmt-dev"
}
