# `trial` plays rounds, and is all that the fuzz target needs. `rig` adds processes, shrinking and reports.
file(GLOB playing CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} detours/*.cpp drivers/*.cpp play/*.cpp)
file(GLOB around CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} report/*.cpp shrink/*.cpp sweep/*.cpp)
undercooked_layer(trial SOURCES ${playing} LINKS bot generate replay)
add_subdirectory(page)
undercooked_layer(rig SOURCES ${around} LINKS trial page content cli build_id fmt::fmt)

# A new path through a driver is nothing for the fuzzer to keep an input for.
if(TARGET trial AND CMAKE_BUILD_TYPE STREQUAL "Fuzz")
    target_compile_options(trial PRIVATE -O2 -fno-sanitize=fuzzer-no-link)
endif()
