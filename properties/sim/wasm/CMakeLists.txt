undercooked_tests(LINKS wasm nlohmann_json::nlohmann_json)
