undercooked_embed(shipped_levels BASE ${PROJECT_SOURCE_DIR}/levels GLOB *.json)
undercooked_layer(content APART json_reader.cpp json_writer.cpp
                  LINKS kernel codec plan generate replay shipped_levels
                        Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
