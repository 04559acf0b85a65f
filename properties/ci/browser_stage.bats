#!/usr/bin/env bats
# The browser stage passes a sound page, and fails on a failed test or a broken budget.
# shellcheck disable=SC2154
load scratch

# use_page TEST DRAW_CALLS: npm's scripts stand in for the browser.
use_page() {
    put package.json "{\"scripts\": {\"test\": \"$1\", \"bench\": \"echo draw_calls $2\"}}"
    put node_modules/.package-lock.json '{}'
    put bench/budgets/page.json '{"draw_calls": {"what": "draw calls", "at_most": 499}}'
}

@test "browser: installing leaves alone a node_modules that is shared through a link" {
    use_program undercooked /bin/true
    use_program undercooked-rig /bin/true
    put package.json '{"scripts": {"test": "false"}}'
    put package-lock.json '{"lockfileVersion": 3, "packages": {"": {}}}'
    put "$BATS_TEST_TMPDIR/shared/tool/index.js" ''
    ln -s "$BATS_TEST_TMPDIR/shared" node_modules
    fails browser "Installing the npm packages"
    [[ -f $BATS_TEST_TMPDIR/shared/tool/index.js ]]
}

@test "browser: a failed test, and a frame over its budget" {
    use_program undercooked /bin/true
    use_program undercooked-rig /bin/true
    use_page true 499
    passes browser
    use_page true 500
    fails browser "draw calls"
    use_page 'echo no dish && false' 499
    fails browser "no dish"
}
