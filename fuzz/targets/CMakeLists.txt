# One line for each libFuzzer target. NAME.cpp gives bin/fuzz_NAME, and corpus/NAME holds its seeds.
