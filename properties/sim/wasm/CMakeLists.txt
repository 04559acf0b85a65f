undercooked_tests(LINKS wasm editor nlohmann_json::nlohmann_json)
