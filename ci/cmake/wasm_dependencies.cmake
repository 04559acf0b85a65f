# The header-only libraries, as the WebAssembly build sees them: through a folder of links, which
# keeps the host's other headers out.
set(links ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${links})

function(undercooked_link_headers target header)
    find_path(${header}_DIR ${header} PATHS /usr/local/include /usr/include)
    if(${header}_DIR)
        string(REGEX MATCH "^[^/]+" top ${header})
        file(CREATE_LINK ${${header}_DIR}/${top} ${links}/${top} SYMBOLIC)
        add_library(${target} INTERFACE IMPORTED)
        target_include_directories(${target} INTERFACE ${links})
        target_compile_options(${target} INTERFACE ${ARGN})
    endif()
endfunction()

undercooked_link_headers(Boost::headers boost/describe.hpp -DBOOST_DISABLE_THREADS)
undercooked_link_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp -DJSON_HAS_FILESYSTEM=0
                         -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0 -DJSON_NO_IO)
undercooked_link_headers(xxHash::xxhash xxhash.h -DXXH_INLINE_ALL)
# By default fmt brings locales and standard error into the module.
undercooked_link_headers(fmt::fmt fmt/format.h -DFMT_HEADER_ONLY "-DFMT_STATIC_THOUSANDS_SEPARATOR=','"
                         "-DFMT_THROW(error)=(static_cast<void>(error), __builtin_trap())")
