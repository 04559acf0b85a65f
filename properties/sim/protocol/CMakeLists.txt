undercooked_tests(LINKS protocol nlohmann_json::nlohmann_json)
