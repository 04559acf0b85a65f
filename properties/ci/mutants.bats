#!/usr/bin/env bats
# The mutants stage fails on a planted bug that no longer applies, that is missed, or that was there already.
# shellcheck disable=SC2016,SC2154
load scratch

# plant OLD NEW: a planted bug, and a stand-in for the rig whose soak fails when step() subtracts.
plant() {
    put fuzz/mutants/backwards.patch 'Time runs backwards.' 'Engines: soak' 'Gate: yes' '' \
        '--- a/sim/kernel/step.cpp' '+++ b/sim/kernel/step.cpp' '@@ -3 +3 @@' "-    return tick $1 1;" "+    return tick $2 1;"
    put_script "$BATS_TEST_TMPDIR/rig" 'failure=""' \
        'if grep -q "$FAILS_ON" sim/kernel/step.cpp; then' \
        '    failure={\"check\":\"bounds\",\"clause\":\"tick\",\"seed\":\"1\",\"shrunk\":\"\"}' 'fi' \
        'ok=$([[ -z $failure ]] && echo true || echo false)' \
        'echo "{\"ok\": $ok, \"failures\": [$failure], \"cpu_seconds\": 1, \"substeps\": 9}"'
    rm -f fuzz/cli/CMakeLists.txt
    use_program undercooked-rig "$BATS_TEST_TMPDIR/rig"
}

@test "mutants: caught, missed, stale, and failing with no bug planted" {
    export FAILS_ON='tick - 1'
    plant + -
    passes mutants
    says backwards bounds.tick "Caught 1 of 1"
    grep -q 'tick + 1' sim/kernel/step.cpp
    plant + /
    fails mutants MISSED
    plant / -
    fails mutants "backwards.patch no longer applies"
    plant + -
    FAILS_ON='return'
    fails mutants "fails with no bug planted"
}
