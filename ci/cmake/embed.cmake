# Builds files' bytes into a program, so that it works from any directory.
configure_file(${CMAKE_CURRENT_LIST_DIR}/templates/embedded_file.hpp ${undercooked_generated}/embedded/file.hpp COPYONLY)

# Makes the library `name`, whose header "embedded/NAME.hpp" declares `undercooked::NAME()`: the
# files that match GLOB below the folder BASE, and FILES (which a target in NEEDS may make), sorted
# by their paths relative to BASE.
function(undercooked_embed name)
    cmake_parse_arguments(arg "" "BASE" "GLOB;FILES;NEEDS" ${ARGN})
    undercooked_can_build(buildable ${name} ${arg_NEEDS})
    if(NOT buildable)
        return()
    endif()
    cmake_path(ABSOLUTE_PATH arg_BASE NORMALIZE)
    set(paths ${arg_FILES})
    foreach(pattern IN LISTS arg_GLOB)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${arg_BASE} ${arg_BASE}/${pattern})
        list(FILTER found EXCLUDE REGEX "(^|/)\\.")
        list(APPEND paths ${found})
    endforeach()
    list(SORT paths)
    list(TRANSFORM paths PREPEND ${arg_BASE}/ OUTPUT_VARIABLE files)

    set(stem ${undercooked_generated}/embedded/${name})
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/write_embedded.cmake)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/embedded.hpp.in ${stem}.hpp @ONLY)
    add_custom_command(
        OUTPUT ${stem}.cpp
        COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dbase=${arg_BASE} "-Dpaths=${paths}" -Doutput=${stem}.cpp -P ${script}
        DEPENDS ${files} ${script} ${arg_NEEDS}
        COMMENT "Embedding ${name}"
        VERBATIM)
    add_library(${undercooked_prefix}${name} STATIC EXCLUDE_FROM_ALL ${stem}.cpp)
    target_compile_options(${undercooked_prefix}${name} PRIVATE -Wno-overlength-strings)
endfunction()
