# A target that lacks a library is left out, with all that links it, and configuring says so.

# Sets `result` to whether everything that `target` needs exists. If not, notes what it lacks.
function(undercooked_can_build result target)
    set(lacks "")
    foreach(needed IN LISTS ARGN)
        if(NOT TARGET ${needed})
            get_property(cause GLOBAL PROPERTY undercooked_lacks_${needed})
            if(NOT cause)
                set(cause "the target ${needed}")
            endif()
            list(APPEND lacks ${cause})
        endif()
    endforeach()
    if(lacks)
        undercooked_leave_out(${target} ${lacks})
        set(${result} FALSE PARENT_SCOPE)
    else()
        set(${result} TRUE PARENT_SCOPE)
    endif()
endfunction()

# Notes that `target` is not built for lack of the packages that follow.
function(undercooked_leave_out target)
    list(REMOVE_DUPLICATES ARGN)
    list(JOIN ARGN ", " lacks)
    set_property(GLOBAL PROPERTY undercooked_lacks_${target} ${ARGN})
    set_property(GLOBAL APPEND_STRING PROPERTY undercooked_left_out "  ${target}: needs ${lacks}\n")
endfunction()

# Prints what was left out, and writes it to left_out.txt, which the gate wants empty.
function(undercooked_report_left_out)
    get_property(left_out GLOBAL PROPERTY undercooked_left_out)
    file(WRITE ${PROJECT_BINARY_DIR}/left_out.txt "${left_out}")
    if(left_out)
        message(STATUS "Left out of this build, for lack of these Debian packages:\n${left_out}")
    endif()
endfunction()
