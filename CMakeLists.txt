# One source, several builds: see CMakePresets.json and docs/gate.md.
cmake_minimum_required(VERSION 4.4)
project(Undercooked VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(undercooked_generated ${PROJECT_BINARY_DIR}/generated)
include_directories(${PROJECT_SOURCE_DIR} ${undercooked_generated})

# In another project's build, names such as `bot` and `check` are not ours to take.
set(undercooked_prefix "")
if(NOT PROJECT_IS_TOP_LEVEL)
    set(undercooked_prefix undercooked_)
endif()

string(COMPARE EQUAL "${CMAKE_SYSTEM_PROCESSOR}" wasm32 UNDERCOOKED_WASM)
include(ci/cmake/compiler.cmake)
include(ci/cmake/left_out.cmake)
if(UNDERCOOKED_WASM)
    include(ci/cmake/wasm_dependencies.cmake)
else()
    include(ci/cmake/dependencies.cmake)
endif()
include(ci/cmake/targets.cmake)
include(ci/cmake/embed.cmake)
include(ci/cmake/library.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
    undercooked_add_library_alone()
    return()
endif()

include(ci/cmake/build_id.cmake)
include(ci/cmake/wasm.cmake)
enable_testing()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ci/layers.txt)
file(STRINGS ci/layers.txt folders REGEX "^[a-z]")
foreach(folder IN LISTS folders)
    file(GLOB declared CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
    if(declared)
        add_subdirectory(${folder})
    endif()
    # The WebAssembly build ends at its own folder, and the native folders below may embed it.
    if(folder STREQUAL "sim/wasm")
        if(UNDERCOOKED_WASM)
            break()
        endif()
        undercooked_add_wasm_build()
    endif()
endforeach()

# Only an optimised benchmark says anything.
if(NOT CMAKE_BUILD_TYPE MATCHES "^(Release|Wasm)$")
    set_property(DIRECTORY bench PROPERTY EXCLUDE_FROM_ALL ON)
endif()

if(NOT CMAKE_BUILD_TYPE MATCHES "^(Check|Fuzz|Threads|Wasm)$")
    include(ci/cmake/install.cmake)
endif()

undercooked_report_left_out()
