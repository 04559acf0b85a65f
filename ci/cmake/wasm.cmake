# The WebAssembly modules. The native build runs this same project again with wasm_toolchain.cmake,
# in wasm/ below its own build folder, and embeds what that makes.
set(undercooked_wasm_dir ${PROJECT_BINARY_DIR}/wasm/bin)

# The module NAME.wasm, declared in sim/wasm with the arguments of undercooked_program.
function(undercooked_wasm_module name)
    if(NOT UNDERCOOKED_WASM)
        set_property(GLOBAL APPEND PROPERTY undercooked_wasm_files ${undercooked_wasm_dir}/${name}.wasm)
        return()
    endif()
    undercooked_program(${name}_wasm ${ARGN})
    if(NOT TARGET ${name}_wasm)
        message(FATAL_ERROR "${name}.wasm links a layer or a library that is missing")
    endif()
    target_sources(${name}_wasm PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/wasm_runtime.cpp)
    set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
endfunction()

# The target `wasm_modules`, which builds every module declared so far into undercooked_wasm_dir.
function(undercooked_add_wasm_build)
    find_program(UNDERCOOKED_HAS_clang-22 clang++-22)
    find_program(UNDERCOOKED_HAS_lld-22 wasm-ld-22)
    find_file(UNDERCOOKED_HAS_wasi-libc crt1-reactor.o PATHS /usr/lib/wasm32-wasi)
    find_file(UNDERCOOKED_HAS_libc++-22-dev-wasm32 libc++.a PATHS /usr/lib/wasm32-wasi NO_DEFAULT_PATH)
    find_file(UNDERCOOKED_HAS_libclang-rt-22-dev-wasm32 libclang_rt.builtins-wasm32.a
              PATHS /usr/lib/llvm-22/lib/clang/22/lib/wasi)
    set(lacks "")
    foreach(package clang-22 lld-22 wasi-libc libc++-22-dev-wasm32 libclang-rt-22-dev-wasm32)
        if(NOT UNDERCOOKED_HAS_${package})
            list(APPEND lacks ${package})
        endif()
    endforeach()
    if(lacks)
        undercooked_leave_out(wasm_modules ${lacks})
        return()
    endif()

    get_property(files GLOBAL PROPERTY undercooked_wasm_files)
    include(ExternalProject)
    ExternalProject_Add(
        wasm_modules
        SOURCE_DIR ${PROJECT_SOURCE_DIR}
        BINARY_DIR ${PROJECT_BINARY_DIR}/wasm
        CMAKE_ARGS --toolchain ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/wasm_toolchain.cmake --log-level=WARNING
                   -DCMAKE_BUILD_TYPE=Wasm
        STEP_TARGETS configure
        BUILD_ALWAYS ON
        BUILD_BYPRODUCTS ${files}
        INSTALL_COMMAND "")
endfunction()
