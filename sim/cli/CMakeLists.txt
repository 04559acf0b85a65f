# What all three programs share: files, the content folder and the command line.
undercooked_layer(cli SOURCES files.cpp content_source.cpp command_line.cpp APART command_line.cpp LINKS content CLI11::CLI11)
