#!/usr/bin/env bats
# The packages and the library, made from a clone of the working tree that is then taken away.
# shellcheck disable=SC2154
bats_require_minimum_version 1.5.0
project=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)

setup_file() {
    cd "$BATS_FILE_TMPDIR" || exit
    git init --quiet --bare --initial-branch main origin.git
    local git=(git -C "$project" --git-dir "$PWD/origin.git" --work-tree . -c user.name=test -c user.email=test)
    "${git[@]}" add --all
    "${git[@]}" commit --quiet --message "The working tree"
    git clone --quiet "file://$PWD/origin.git" clone

    clone/run package | xargs -d '\n' cp --target-directory .
    cmake --install clone/build/release --prefix first_prefix
    rm -rf clone

    mv first_prefix installed
    dpkg-deb --extract ./*.deb deb
    mkdir tarball
    tar --extract --file ./*.tar.gz --directory tarball --strip-components 1
}

setup() {
    made=$BATS_FILE_TMPDIR
    cd "$BATS_TEST_TMPDIR" || exit
}

teardown() {
    if [[ -n ${server:-} ]]; then
        kill "$server"
    fi
}

# programs_work PREFIX
programs_work() {
    PATH=$1/bin:$PATH
    run -0 undercooked-levels list
    [[ $output == *01_first_kitchen* ]]
    undercooked-levels new my_kitchen
    undercooked-levels validate my_kitchen.json "$1"/share/undercooked/levels/*.json

    undercooked-rig soak --seeds 1..50
    undercooked-rig run --seed 1 --level my_kitchen.json --record round.replay.json
    undercooked-rig replay round.replay.json
    undercooked-rig view round.replay.json -o round.html
    grep -q '<canvas' round.html

    cp -r "$project/properties/browser/levels" .
    mkfifo said
    undercooked --port 0 --levels-dir levels >said 3>&- &
    server=$!
    exec {output}<said
    read -r -u "$output" line
    node "$project/properties/shipping/win_a_round.js" "${line##* }"
}

# block LANGUAGE N: the Nth block of that language in the library's page.
block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' \
        "$project/docs/library.md"
}

# bot_works CMAKE_ARGUMENT...: builds CMakeLists.txt, with the page's bot.
bot_works() {
    block cpp 1 >bot.cpp
    cmake -B build -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "$@"
    cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    local golden=$project/goldens/first_kitchen
    run -0 build/bot "$golden.replay.json"
    [[ ${lines[0]} == *"$(jq -r '.checkpoints[-1].hash' "$golden.golden.json")"* ]]
    [[ ${lines[1]} =~ scored\ [1-9] ]]
}

@test "the .deb's programs do their jobs" {
    programs_work "$made/deb/usr"
}

@test "the tarball's programs do their jobs" {
    programs_work "$made/tarball"
}

@test "the programs of cmake --install do their jobs, from a prefix that has moved" {
    programs_work "$made/installed"
}

@test "the .deb depends on each library that its programs load, and apt can install it" {
    run -0 apt-get install --simulate "$made"/*.deb
    depends=$(dpkg-deb --field "$made"/*.deb Depends)
    [[ $depends == *libc6* && $depends != *-dev* ]]
    for library in $(objdump -p "$made"/deb/usr/bin/* | awk '$1 == "NEEDED" { print $2 }' | sort -u); do
        owner=$(dpkg-query --search "*/$(g++ -print-multiarch)/$library")
        [[ $depends == *"${owner%%:*}"* ]]
    done
}

@test "systemd accepts the unit" {
    sed "s|^ExecStart=|&$made/deb/usr/bin/|" "$made/deb/usr/lib/systemd/system/undercooked@.service" >undercooked@A.service
    run -0 systemd-analyze verify --man=no ./undercooked@A.service
    [[ $output != *undercooked@* ]]
}

@test "a bot built with find_package reproduces a golden" {
    block cmake 1 >CMakeLists.txt
    bot_works "-DCMAKE_PREFIX_PATH=$made/deb/usr"
}

@test "a bot built with FetchContent reproduces a golden" {
    block cmake 2 | sed "s|REPOSITORY_URL|file://$made/origin.git|" >fetch.cmake
    block cmake 1 | sed 's/^find_package.*/include(fetch.cmake)/' >CMakeLists.txt
    bot_works
}
