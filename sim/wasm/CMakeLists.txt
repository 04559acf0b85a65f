# The layer turns values into the page's JSON; each module adds the exports of one job.
undercooked_layer(wasm SOURCES hazard_json.cpp json_out.cpp kitchen_json.cpp shift_json.cpp view_json.cpp LINKS kernel)

undercooked_wasm_module(client SOURCES exchange.cpp client_exports.cpp LINKS wasm client)

# What a module that reads files adds: it is loaded on demand, and holds the readers, the checkers and the bot.
undercooked_layer(wasm_content SOURCES named_kitchen.cpp LINKS wasm content bot)
add_subdirectory(viewer)
undercooked_wasm_module(viewer SOURCES exchange.cpp viewer_exports.cpp LINKS viewer)
add_subdirectory(editor)
undercooked_wasm_module(editor SOURCES exchange.cpp editor_exports.cpp LINKS editor)
