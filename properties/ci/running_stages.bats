#!/usr/bin/env bats
# The stages that run programs pass a sound project, and fail a broken one.
# shellcheck disable=SC2016,SC2154
load scratch

# use_test EXPRESSION: one test program, which passes if that holds. It has its own main, to compile quickly.
use_test() {
    put properties/CMakeLists.txt <"$project/properties/CMakeLists.txt"
    put properties/support/CMakeLists.txt 'undercooked_layer(test_support)'
    put properties/sim/kernel/CMakeLists.txt 'undercooked_tests(LINKS kernel)'
    put properties/sim/kernel/step_test.cpp '#include "sim/kernel/step.hpp"' "int main() { return ($1) ? 0 : 1; }"
}

# use_budget LINE...: a budget of 100 steps and no allocations, measured as those lines.
use_budget() {
    put bench/budgets/tiny.json '{"steps": {"what": "steps", "at_most": 100, "headroom_percent": 10, "ceiling": 300},' \
        '"allocations": {"what": "allocations", "at_most": 0}, "speed": {"what": "speed", "at_least": 5}}'
    put bench/budgets/tiny.sh "${@/#/echo }"
}

@test "tests: a failing test, and a test program that was left out of the build" {
    use_test 'step(1) == 2'
    passes tests
    use_test 'step(1) == 3'
    fails tests "test_sim_kernel (Failed)"
    put properties/sim/kernel/CMakeLists.txt 'undercooked_tests(LINKS kernal)'
    fails tests "test_sim_kernel: needs the target kernal"
}

@test "coverage: one line of the kernel in thousands" {
    use_test 'step(1) > 0'
    passes coverage
    put sim/kernel/step.cpp 'int step(int tick) {' "$(yes '    tick += 1;' | head -n 3000)" '    return tick;' '}' \
        'int unreached() { return 0; }'
    fails coverage "kernel line coverage is below 100%" sim/kernel/step.cpp
    [[ $output != *"overall line coverage is below"* && -f build/reports/coverage/html/kernel.html ]]
}

@test "coverage: a branch of the kernel" {
    use_test 'step(1) == 2'
    put sim/kernel/step.cpp 'int step(int tick) { if (tick > 5) { return 0; } return tick + 1; }'
    fails coverage "kernel line coverage: 1 of 1" "kernel branch coverage is below 95%" sim/kernel/step.cpp
}

@test "coverage: a layer that no test links" {
    use_test 'step(1) == 2'
    put sim/bot/CMakeLists.txt 'undercooked_layer(bot)'
    put sim/bot/bot.cpp 'int think() { return 0; }'
    fails coverage "overall line coverage is below 92%" sim/bot/bot.cpp
    [[ $output != *"error: kernel"* ]]
}

@test "fuzz: a read past the input, which is saved" {
    use_fuzzer 'data[2] == 1'
    passes fuzz
    use_fuzzer 'data[3] == 1'
    fails fuzz heap-buffer-overflow "fuzzing tiny failed"
    run ! build/fuzz/bin/fuzz_tiny build/reports/fuzz/tiny-crash-*
    says heap-buffer-overflow
}

@test "budget: a ceiling, a floor, and a row that nobody measured" {
    use_budget 'steps 100' 'allocations 0' 'speed 5'
    passes budget
    use_budget 'steps 100.5' 'speed 4'
    fails budget "steps misses its budget" "speed misses its budget" "allocations has a row in tiny.json, but was not"
}

@test "budget: --update moves only the rows that have headroom, and never above their ceiling" {
    use_budget 'steps 200' 'allocations 1' 'speed 5'
    run -1 ./run bench --update
    [[ $(jq -c '[.steps.at_most, .allocations.at_most]' bench/budgets/tiny.json) == "[220,0]" ]]
    use_budget 'steps 301' 'allocations 0' 'speed 5'
    run -1 ./run bench --update
    [[ $(jq .steps.at_most bench/budgets/tiny.json) == 300 ]]
}

@test "budget: a time has a tighter limit on an idle machine" {
    put frame.json '{"frame": {"what": "a frame", "at_most": 12, "when_idle": 8}}'
    put frame.txt 'frame 9'
    run -0 python3 ci/tools/budgets.py frame.json frame.txt
    run -1 python3 ci/tools/budgets.py --idle frame.json frame.txt
    says "frame misses its budget"
}

@test "a stage that cannot run fails" {
    for stage in content goldens soak fuzz budget; do
        fails "$stage"
    done
}

@test "budget: callgrind finds one dear call, and one allocation, among many calls" {
    put counted.cpp '#include <cstdlib>' 'extern "C" void work(int n) { for (int i = 0; i < n; ++i) {} }' \
        'extern "C" void counted(int n) { work(n == 7 ? 10000 : 10); if (n == 9) { delete new int; } }' \
        'int main() { std::free(std::malloc(1)); work(99999); for (int n = 0; n < 100; ++n) { counted(n); } }'
    g++ -O0 counted.cpp -o counted
    count() { python3 ci/tools/callgrind.py "$@" profile ./counted; }
    worst=$(count worst counted) average=$(count average counted)
    ((worst > 30000 && worst < 60000 && ${average%.*} > worst / 100 && ${average%.*} < worst / 50))
    [[ $(count allocations counted) == 1 ]]
    run -1 count average misspelt
    says "nothing was counted"
}
