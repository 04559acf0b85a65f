undercooked_program(undercooked-rig APART main.cpp LINKS rig network CLI11::CLI11)
undercooked_program(golden-probe SOURCES probe/main.cpp LINKS replay)
