// Times seeks in a 30-minute round of four cooks, and gives the slowest of every tick's as `worst_us`.
#include <benchmark/benchmark.h>

#include <ctime>

#include "bench/workload.hpp"
#include "sim/replay/timeline.hpp"

namespace undercooked {
namespace {

double thread_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// Backward through every tick, so that each seek starts from a keyframe.
void time_seeks(benchmark::State& timer, Kitchens kitchens, Play play) {
    Timeline timeline(record_half_hour(kitchens, play));
    Tick tick = timeline.last_tick();
    double worst = 0;
    while (timer.KeepRunning()) {
        const double start = thread_microseconds();
        benchmark::DoNotOptimize(timeline.seek(tick--).state.score);
        worst = std::max(worst, thread_microseconds() - start);
    }
    timer.counters["worst_us"] = worst;
}

void time_opening(benchmark::State& timer, Kitchens kitchens, Play play) {
    const Replay replay = record_half_hour(kitchens, play);
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(Timeline(replay).last_tick());
    }
}

BENCHMARK_CAPTURE(time_seeks, cooking, Kitchens::campaign, Play::cooking)->Iterations(half_hour_ticks);
BENCHMARK_CAPTURE(time_seeks, largest_random, Kitchens::largest, Play::random)->Iterations(half_hour_ticks);
BENCHMARK_CAPTURE(time_opening, cooking, Kitchens::campaign, Play::cooking)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace undercooked
