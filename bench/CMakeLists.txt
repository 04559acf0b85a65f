# One line for each benchmark program.
