// Rounds played by the rig's own drivers, for tests of what comes after.
#pragma once

#include <gmock/gmock.h>

#include "fuzz/rig/drivers/swarm.hpp"
#include "fuzz/rig/sweep/sweep.hpp"
#include "properties/fuzz/rounds.hpp"

namespace undercooked {

using testing::HasSubstr;

inline void drive_for(Trial& trial, Driver driver, Tick ticks) {
    for (Swarm swarm(trial, driver); trial.undecided() && trial.state().tick < ticks; trial.advance()) {
        swarm.drive();
    }
}

inline std::uint64_t count_of_mark(const Trial& trial, std::string_view mark) {
    return trial.marks()[find_mark(mark).value()];
}

/// Random input in a sound kitchen, with `mischief(number, trial)` after each of forty substeps.
inline Rounds rounds_with(std::function<void(std::uint64_t, Trial&)> mischief) {
    return {[opening = bun_opening(sound_grid, 2)](std::uint64_t seed) {
                return Replay{opening.kitchen, seed, 2};
            },
            [=](std::uint64_t number, const Replay&, Trial& trial) {
                for (Swarm swarm(trial, Driver::random); trial.undecided() && trial.state().tick < 40;) {
                    swarm.drive();
                    trial.advance();
                    mischief(number, trial);
                }
            }};
}

}  // namespace undercooked
