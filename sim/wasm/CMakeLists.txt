# The layer turns values into the page's JSON; each module adds the exports of one job.
undercooked_layer(wasm SOURCES json_out.cpp kitchen_json.cpp view_json.cpp LINKS kernel)

undercooked_wasm_module(client SOURCES exchange.cpp client_exports.cpp LINKS wasm client)
undercooked_wasm_module(replay SOURCES exchange.cpp replay_exports.cpp LINKS content)
