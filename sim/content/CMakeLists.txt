undercooked_layer(content LINKS Boost::headers fmt::fmt nlohmann_json::nlohmann_json tl::expected)
