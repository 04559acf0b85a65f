// The simulation's one entry point.
#pragma once

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

/// Advances `state` by one substep. `events` is emptied, then given what happened.
void step(const Level& level, State& state, const Input& input, Events& events);

}  // namespace undercooked
