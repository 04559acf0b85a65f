// A stun pins a cook: no moving, no being pushed, no pressing and no working.
#pragma once

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

inline bool is_stunned(const State& state, Seat seat) {
    return state.tick <= state.stunned_until[seat];
}

/// Pins the cook from the next tick on. A stun does not lengthen one that is running.
inline void stun(Substep now, Seat seat) {
    if (is_stunned(now.state, seat)) {
        return;
    }
    now.state.stunned_until[seat] = now.state.tick + now.state.tuning.stun_ticks;
    now.state.velocity[seat] = {};
    now.state.hazards.dashes[seat].until = 0;
    now.emit({.type = EventType::stunned, .cook = seat});
}

}  // namespace undercooked::rules
