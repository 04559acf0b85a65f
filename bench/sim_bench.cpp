// Times the simulation: the bare substep, the checked and recorded one, the hash and the bot.
#include <benchmark/benchmark.h>

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "bench/workload.hpp"
#include "sim/codec/hash.hpp"
#include "sim/kernel/step.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {
namespace {

/// Every iteration plays all the rounds, so the figure to read is the time of one substep.
void report_substeps(benchmark::State& timer, const std::vector<Replay>& rounds) {
    double substeps = 0;
    for (const Replay& round : rounds) {
        substeps += round.ticks;
    }
    using benchmark::Counter;
    timer.counters["substeps"] = Counter(substeps, Counter::kIsIterationInvariantRate);
    timer.counters["each"] = Counter(substeps, Counter::kIsIterationInvariantRate | Counter::kInvert);
}

void time_step(benchmark::State& timer, Kitchens kitchens, Play play) {
    const std::vector<Replay> rounds = record_rounds(kitchens, play);
    std::vector<std::vector<Input>> inputs;
    std::ranges::transform(rounds, std::back_inserter(inputs), inputs_of);
    Events events;
    while (timer.KeepRunning()) {
        for (std::size_t index = 0; index < rounds.size(); ++index) {
            const Level& level = rounds[index].kitchen->level;
            State state = start_state(level, rounds[index].seed, rounds[index].cooks);
            for (const Input& input : inputs[index]) {
                step(level, state, input, events);
            }
            benchmark::DoNotOptimize(state);
        }
    }
    report_substeps(timer, rounds);
}

void time_checked(benchmark::State& timer, Kitchens kitchens, Play style) {
    const std::vector<Replay> rounds = record_rounds(kitchens, style);
    while (timer.KeepRunning()) {
        for (const Replay& round : rounds) {
            benchmark::DoNotOptimize(play(round).state().score);
        }
    }
    report_substeps(timer, rounds);
}

/// A live round: the bot decides, and the substep is checked and recorded.
void time_with_bot(benchmark::State& timer, Kitchens kitchens) {
    std::vector<Replay> rounds;
    while (timer.KeepRunning()) {
        rounds = record_rounds(kitchens, Play::cooking);
    }
    report_substeps(timer, rounds);
}

void time_hash(benchmark::State& timer, Kitchens kitchens) {
    Replay half = record_rounds(kitchens, Play::cooking).at(0);
    half.ticks /= 2;
    const State state = play(half).state();
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(hash_of(state));
    }
}

template <class Enum, class Visit>
void for_each_enumerator(Visit visit) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto enumerator) { visit(enumerator.value, std::string("/") + enumerator.name); });
}

void register_benchmarks() {
    using benchmark::RegisterBenchmark;
    for_each_enumerator<Kitchens>([](Kitchens kitchens, const std::string& where) {
        for_each_enumerator<Play>([&](Play style, const std::string& how) {
            RegisterBenchmark(("step" + where + how).c_str(), time_step, kitchens, style);
            RegisterBenchmark(("checked" + where + how).c_str(), time_checked, kitchens, style);
        });
        RegisterBenchmark(("with_bot" + where).c_str(), time_with_bot, kitchens);
        RegisterBenchmark(("hash" + where).c_str(), time_hash, kitchens);
    });
}

}  // namespace
}  // namespace undercooked

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) {
        return 2;
    }
    undercooked::register_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
