#!/usr/bin/env bash
# The examples and properties hold, in the build that counts coverage.
# Needs: tools game tests bench
# Takes: folders of properties/, such as sim/kernel
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

programs=()
for folder in "$@"; do
    folder=${folder#properties/} folder=${folder%/}
    [[ -f properties/$folder/CMakeLists.txt ]] || fail "properties/$folder has no test program"
    programs+=("test_${folder//\//_}")
done

if (($#)); then
    build check "${programs[@]}"
else
    # With the layers and programs too, so that code which no test links counts as not covered.
    build check all layers
    whole check
fi

find build/check -name '*.gcda' -delete
pattern=$(IFS='|' && echo "^(${programs[*]:-.*})$")
RC_PARAMS="seed=$seed" ctest --preset check --parallel "$jobs" --timeout 900 --tests-regex "$pattern" \
    --output-junit "$reports/junit.xml"
