// On each beat, a counter conveyor moves its food to the next counter, if that is free and not on fire.
#pragma once

#include <bitset>
#include <utility>

#include "sim/kernel/rules/fire.hpp"

namespace undercooked::rules {

inline void convey(Substep now) {
    auto& fixtures = now.state.fixtures;
    std::bitset<max_fixtures> arrived;
    // A move may free the way for one behind it, so a row of food moves as one whichever way it runs.
    for (bool moved = true; std::exchange(moved, false);) {
        for (const FixtureId from : now.level.conveyors) {
            const FixtureId to = now.level.fixtures[from].feeds;
            if (!fixtures[from].food.empty() && !arrived[from] && fixtures[to].food.empty() &&
                fire_on(now.state, to) == nullptr) {
                fixtures[to] = std::exchange(fixtures[from], {});
                arrived[to] = true;
                moved = true;
                now.emit({.type = EventType::conveyed, .fixture = from});
            }
        }
    }
}

inline void run_conveyors(Substep now) {
    if (now.level.conveyors.empty()) {
        return;
    }
    const Tick beat = now.state.tuning.conveyor_beat_ticks;
    if (now.state.tick % beat == 0) {
        convey(now);
    }
    now.wake_at((now.state.tick / beat + 1) * beat);
}

}  // namespace undercooked::rules
