# One source, several builds: see CMakePresets.json and docs/gate.md.
cmake_minimum_required(VERSION 3.25)
project(Undercooked VERSION 0.1.0 LANGUAGES CXX)

include(ci/cmake/compiler.cmake)
include(ci/cmake/dependencies.cmake)
include(ci/cmake/targets.cmake)
include(ci/cmake/embed.cmake)
include(ci/cmake/build_id.cmake)
enable_testing()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ci/layers.txt)
file(STRINGS ci/layers.txt folders REGEX "^[a-z]")
file(GLOB arrived CONFIGURE_DEPENDS */CMakeLists.txt sim/*/CMakeLists.txt server/*/CMakeLists.txt fuzz/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt AND NOT folder STREQUAL "sim/wasm")
        add_subdirectory(${folder})
    endif()
endforeach()

undercooked_report_left_out()
