# xxHash comes with no CMake package. The installed package reads this file too.
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(XXHASH_INCLUDE_DIR AND NOT TARGET xxHash::xxhash)
    add_library(xxHash::xxhash INTERFACE IMPORTED)
    target_include_directories(xxHash::xxhash INTERFACE ${XXHASH_INCLUDE_DIR})
    target_compile_definitions(xxHash::xxhash INTERFACE XXH_INLINE_ALL)
endif()
