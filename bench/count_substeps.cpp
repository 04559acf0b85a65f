// Plays workloads for callgrind, which counts only inside counted_step or counted_checked_step.
#include <boost/describe/enum_from_string.hpp>
#include <iostream>

#include "bench/workload.hpp"
#include "sim/kernel/step.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {

// Plain names for callgrind, and no inlining, which would take them away. Recording the
// workload calls the same simulation, but not through these.
extern "C" __attribute__((noinline, used)) void counted_step(const Level& level, State& state,
                                                             const Input& input, Events& events) {
    step(level, state, input, events);
}

extern "C" __attribute__((noinline, used)) void counted_checked_step(Round& round) {
    round.advance();
}

namespace {

void play_bare(const Replay& replay) {
    State state = start_state(replay.kitchen->level, replay.seed, replay.cooks);
    Events events;
    for (const Input& input : inputs_of(replay)) {
        counted_step(replay.kitchen->level, state, input, events);
    }
}

/// Goes a tick past the buzzer, after which the checks are others.
void play_checked(const Replay& replay) {
    Round round(replay.kitchen, replay.seed, replay.cooks);
    round.reserve(replay.inputs.size());
    InputPlayer player(replay.inputs);
    for (Tick tick = 1; tick <= replay.ticks + 1; ++tick) {
        player.feed(tick, round.inputs());
        counted_checked_step(round);
    }
}

}  // namespace
}  // namespace undercooked

int main(int count, char** arguments) {
    using namespace undercooked;
    using boost::describe::enum_from_string;
    int next = 1;
    do {
        Kitchens kitchens{};
        Play style{};
        if (next + 1 >= count || !enum_from_string(arguments[next], kitchens) ||
            !enum_from_string(arguments[next + 1], style)) {
            std::cerr << "Usage: count_substeps (campaign|hostile|largest cooking|roaming|random)...\n";
            return 2;
        }
        for (const Replay& replay : record_rounds(kitchens, style)) {
            play_bare(replay);
            play_checked(replay);
        }
        next += 2;
    } while (next < count);
}
