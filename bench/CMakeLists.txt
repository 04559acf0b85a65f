# One line for each benchmark program.
undercooked_layer(workload SOURCES workload.cpp LINKS bot content replay)
undercooked_program(bench_sim SOURCES sim_bench.cpp LINKS workload benchmark::benchmark)
undercooked_program(bench_seek SOURCES seek_bench.cpp LINKS workload benchmark::benchmark_main)
undercooked_program(count_substeps SOURCES count_substeps.cpp LINKS workload)
undercooked_program(count_room_frames SOURCES count_room_frames.cpp LINKS workload rooms)
undercooked_program(load_client SOURCES load/crowd.cpp load/load_client.cpp load/load_player.cpp
                    LINKS server_harness cli NEEDS undercooked)
