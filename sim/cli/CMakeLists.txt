# What all three programs share: files, the content folder and the command line.
undercooked_layer(cli SOURCES files.cpp content_source.cpp command_line.cpp APART command_line.cpp LINKS content CLI11::CLI11)
undercooked_program(undercooked-levels
                    SOURCES authoring.cpp level_words.cpp overview.cpp show.cpp validate.cpp main.cpp
                    APART main.cpp LINKS cli build_id)
