undercooked_tests(LINKS wasm editor viewer nlohmann_json::nlohmann_json)
