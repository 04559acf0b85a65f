# One line for each libFuzzer target. NAME.cpp gives bin/fuzz_NAME, and corpus/NAME holds its seeds.
undercooked_fuzzer(sim LINKS trial content)
