# How every file is compiled and linked. Build types: Release, Check (coverage), Fuzz (sanitizers),
# Threads (TSan), Wasm.

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22))
    message(FATAL_ERROR "Undercooked needs GCC 16 or Clang 22, or later; "
                        "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

# Another project's build keeps its own flags, and hears none of our warnings.
if(NOT PROJECT_IS_TOP_LEVEL)
    add_compile_options(-w)
    return()
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Check or Fuzz" FORCE)
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_WASM "-Os -DNDEBUG")
# Threads that race on plain counters make lines look reached that never were.
set(CMAKE_CXX_FLAGS_CHECK "-O0 --coverage -fprofile-update=atomic -D_GLIBCXX_ASSERTIONS")
# The vptr check opens a pipe, and calls sound objects broken when the chaos test has left no descriptor free.
set(CMAKE_CXX_FLAGS_FUZZ "-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS \
-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr -fno-sanitize-recover=all")
set(CMAKE_CXX_FLAGS_THREADS "-O1 -gline-tables-only -fsanitize=thread")

# Designated initialisers leave fields at their default on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wimplicit-fallthrough -Wvla
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In a unity build GCC takes every source file for a header, and warns of its file-local types.
    add_compile_options(-Wshadow=local -Wduplicated-cond -Wlogical-op -Wno-subobject-linkage)
endif()

# Paths are hashed relative to the checkout, so that clones and worktrees share one cache.
find_program(UNDERCOOKED_CCACHE ccache)
if(UNDERCOOKED_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 ${UNDERCOOKED_CCACHE})
endif()

# lld links a test program several times sooner than the default linker.
if(NOT UNDERCOOKED_WASM)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=lld UNDERCOOKED_HAS_LLD)
endif()
if(UNDERCOOKED_HAS_LLD)
    add_link_options(-fuse-ld=lld)
endif()
