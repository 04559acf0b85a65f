# The kinds of target that a folder can declare. In each, LINKS names the layers and libraries it
# uses, SOURCES replaces the default of every .cpp file in the folder, and APART names files to
# compile on their own. Each returns without a target when something that it links is missing.

# Gives `target` its sources as one translation unit: heavy headers are parsed once, and step()
# inlines its stages. CMake's own unity files hold absolute paths, which no other checkout can share.
function(undercooked_add_sources target)
    cmake_parse_arguments(arg "" "" "SOURCES;APART" ${ARGN})
    set(includes "")
    foreach(source IN LISTS arg_SOURCES)
        if(NOT source IN_LIST arg_APART)
            file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
            string(APPEND includes "#include \"${path}\"\n")
        endif()
    endforeach()
    set(unity ${CMAKE_CURRENT_BINARY_DIR}/${target}.unity.cpp)
    file(CONFIGURE OUTPUT ${unity} CONTENT "${includes}" @ONLY)
    target_sources(${target} PRIVATE ${unity} ${arg_APART})
endfunction()

# Reads the shared arguments, and returns from the calling function if `target` cannot be built.
macro(undercooked_begin_target target glob)
    cmake_parse_arguments(arg "" "" "LINKS;SOURCES;APART;NEEDS" ${ARGN})
    list(TRANSFORM arg_LINKS PREPEND "${undercooked_prefix}" REGEX "^[^:]+$")
    undercooked_can_build(buildable ${target} ${arg_LINKS} ${arg_NEEDS})
    if(NOT buildable)
        return()
    endif()
    if(NOT arg_SOURCES)
        file(${glob} arg_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    endif()
endmacro()

# A library of the .cpp files in this folder and below it. The target `layers` builds them all.
add_custom_target(${undercooked_prefix}layers)
function(undercooked_layer name)
    string(PREPEND name "${undercooked_prefix}")
    undercooked_begin_target(${name} GLOB_RECURSE ${ARGN})
    add_library(${name} STATIC EXCLUDE_FROM_ALL)
    undercooked_add_sources(${name} SOURCES ${arg_SOURCES} APART ${arg_APART})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    add_dependencies(${undercooked_prefix}layers ${name})
    # Tracing comparisons helps a fuzzer through parsers, but slows integer loops several times.
    if(CMAKE_BUILD_TYPE STREQUAL "Fuzz" AND name MATCHES "^(kernel|codec|check|plan|bot|generate|replay)$")
        target_compile_options(${name} PRIVATE -O2 -fno-sanitize-coverage=trace-cmp)
    endif()
endfunction()

# A program in bin/.
function(undercooked_program name)
    undercooked_begin_target(${name} GLOB ${ARGN})
    add_executable(${name})
    undercooked_add_sources(${name} SOURCES ${arg_SOURCES} APART ${arg_APART})
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    # What is shipped brings its C++ runtime, as Debian 12's is too old. Debian's libraries keep to theirs.
    # The unwinder stays shared: with two, an exception that passes through libfmt aborts.
    if(name MATCHES "^undercooked" AND CMAKE_BUILD_TYPE STREQUAL "Release")
        target_link_options(${name} PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL,--strip-debug)
    endif()
    if(arg_NEEDS)
        add_dependencies(${name} ${arg_NEEDS})
    endif()
endfunction()

# The libFuzzer target bin/fuzz_NAME, from NAME.cpp. Other builds only know how to compile it, for
# the linter and for editors.
function(undercooked_fuzzer name)
    cmake_parse_arguments(arg "" "" "LINKS;SOURCES" ${ARGN})
    undercooked_program(fuzz_${name} SOURCES ${name}.cpp ${arg_SOURCES} LINKS ${arg_LINKS})
    if(NOT TARGET fuzz_${name})
        return()
    elseif(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# The test program of this folder: properties/sim/kernel gives bin/test_sim_kernel. NEEDS names the
# programs that its tests run. Only the Check build makes it unasked.
function(undercooked_tests)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/properties ${CMAKE_CURRENT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER test_${folder} name)
    undercooked_program(${name} ${ARGN} LINKS test_support GTest::gmock_main)
    if(NOT TARGET ${name})
        return()
    endif()
    # Optimising test code takes longer than running it.
    target_compile_options(${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND ${name})
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Check")
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()
