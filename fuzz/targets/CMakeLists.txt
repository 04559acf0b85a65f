# One line for each libFuzzer target. NAME.cpp gives bin/fuzz_NAME, and corpus/NAME holds its seeds.
undercooked_fuzzer(sim LINKS trial content)
undercooked_fuzzer(level LINKS content)
undercooked_fuzzer(recipes LINKS content)
undercooked_fuzzer(replay LINKS content)
undercooked_fuzzer(layout LINKS content)
undercooked_fuzzer(room LINKS rooms)
undercooked_fuzzer(snapshots LINKS protocol content)
