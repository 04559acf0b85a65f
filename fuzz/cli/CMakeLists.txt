undercooked_program(undercooked-rig APART main.cpp LINKS rig CLI11::CLI11)
