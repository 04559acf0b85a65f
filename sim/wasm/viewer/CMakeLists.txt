undercooked_layer(viewer LINKS wasm_content replay)
