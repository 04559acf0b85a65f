# Finds the libraries. A missing one leaves out the targets that link it, and the build says so.

# Finds a package, and remembers the Debian package that provides its targets.
macro(undercooked_find name debian_package)
    cmake_parse_arguments(find "" "VERSION" "TARGETS" ${ARGN})
    find_package(${name} ${find_VERSION} CONFIG QUIET)
    foreach(target IN LISTS find_TARGETS)
        set_property(GLOBAL PROPERTY undercooked_lacks_${target} ${debian_package})
    endforeach()
endmacro()

undercooked_find(Boost libboost1.81-dev VERSION 1.81 TARGETS Boost::headers)
undercooked_find(fmt libfmt-dev TARGETS fmt::fmt)
undercooked_find(nlohmann_json nlohmann-json3-dev TARGETS nlohmann_json::nlohmann_json)
include(${CMAKE_CURRENT_LIST_DIR}/xxhash.cmake)
set_property(GLOBAL PROPERTY undercooked_lacks_xxHash::xxhash libxxhash-dev)

# The rest are for the programs and the tests.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
undercooked_find(CLI11 libcli11-dev TARGETS CLI11::CLI11)
undercooked_find(spdlog libspdlog-dev TARGETS spdlog::spdlog)
undercooked_find(GTest libgmock-dev TARGETS GTest::gmock GTest::gmock_main)
undercooked_find(rapidcheck librapidcheck-dev TARGETS rapidcheck)
if(TARGET rapidcheck)
    # It uses std::aligned_storage, which C++23 deprecates.
    target_compile_options(rapidcheck INTERFACE -Wno-deprecated-declarations)
endif()
undercooked_find(benchmark libbenchmark-dev TARGETS benchmark::benchmark benchmark::benchmark_main)
find_package(Threads)
find_package(ZLIB QUIET)
set_property(GLOBAL PROPERTY undercooked_lacks_ZLIB::ZLIB zlib1g-dev)
