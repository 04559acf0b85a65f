#!/usr/bin/env bats
# What add_subdirectory brings into another project. The nightly package stage builds and runs such a project.
# shellcheck disable=SC2016,SC2154
load scratch

setup() {
    cd "$BATS_TEST_TMPDIR" || exit
    put bot.cpp 'int main() {}'
    put CMakeLists.txt 'cmake_minimum_required(VERSION 4.4)' 'project(Outside CXX)' 'enable_testing()' \
        "add_subdirectory(\"$project\" undercooked)" 'add_custom_target(check)' 'add_custom_target(tests)' \
        'add_executable(bot bot.cpp)' 'target_link_libraries(bot PRIVATE undercooked::sim)' \
        'message(STATUS "Build type: <${CMAKE_BUILD_TYPE}>")'
}

@test "another project keeps its names and its build type, and gets no program, test or install rule" {
    run -0 cmake -B build -G Ninja
    says "Build type: <>"
    [[ $(ninja -C build -t targets all | grep CXX_EXECUTABLE_LINKER | cut -d : -f 1) == bot ]]
    run ctest --test-dir build --show-only
    says "Total Tests: 0"
    cmake --install build --prefix installed
    [[ ! -e installed ]]
}

@test "another project is told which package the library lacks" {
    run -1 cmake -B build -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON
    says "needs libfmt-dev" "undercooked::sim cannot be built"
}
