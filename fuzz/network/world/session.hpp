// Plays a script: the real rooms and the real clients, in one thread, on virtual time.
#pragma once

#include "fuzz/network/world/journal.hpp"
#include "fuzz/rig/sweep/sweep.hpp"

namespace undercooked::network {

struct Playing {
    /// Where to note who sent what, if anywhere.
    std::vector<Entry>* timeline = nullptr;
    /// Nothing after this time is played.
    Micros until = never_us;
};

struct Played {
    Ruling ruling;
    /// The time of the failure, or else of the last event.
    Micros ended_at = 0;
};

/// Plays the steps with every check, then stops the faults and requires recovery.
Played play_session(const Script& script, Playing playing = {});

}  // namespace undercooked::network
