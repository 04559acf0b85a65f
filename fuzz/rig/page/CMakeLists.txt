# The viewer's module, packed for the pages that the rig writes. Without Clang the rig is built with none.
option(UNDERCOOKED_PAGES "Build the viewer into the rig, where Clang can make its module" ON)
set(packed "")
if(UNDERCOOKED_PAGES AND TARGET wasm_modules)
    set(packed viewer.wasm.gz)
    add_custom_command(
        OUTPUT ${packed}
        COMMAND gzip --best --no-name <${undercooked_wasm_dir}/viewer.wasm >${packed}
        DEPENDS wasm_modules ${undercooked_wasm_dir}/viewer.wasm
        COMMENT "Packing the viewer's module")
endif()
undercooked_embed(viewer_module BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${packed})
undercooked_layer(page LINKS content build_id page_files viewer_module)
