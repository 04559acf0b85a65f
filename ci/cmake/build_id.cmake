# The library `build_id`, with the header "embedded/build_id.hpp". A commit recompiles one small file.
set(stem ${undercooked_generated}/embedded/build_id)
configure_file(${CMAKE_CURRENT_LIST_DIR}/templates/build_id.hpp ${stem}.hpp COPYONLY)
add_custom_target(
    describe_commit
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Dversion=${PROJECT_VERSION} -Doutput=${stem}.cpp
            -P ${CMAKE_CURRENT_LIST_DIR}/scripts/write_build_id.cmake
    BYPRODUCTS ${stem}.cpp
    COMMENT "Naming the build"
    VERBATIM)
add_library(build_id STATIC EXCLUDE_FROM_ALL ${stem}.cpp)
add_dependencies(build_id describe_commit)
