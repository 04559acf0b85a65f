// Turns "go there" and "use that" into a keyboard's controls: eight directions and one button.
#pragma once

#include "sim/kernel/state.hpp"

namespace undercooked::bot {

/// Heads for the centre of `cell`, the cook's own tile or a neighbour, keeping to the middle of the lane.
Control walk_to(const State& state, Seat seat, Cell cell);

/// Turns to a fixture beside the cook's tile, presses, and holds for as long as there is work.
Control use(const Level& level, const State& state, Seat seat, FixtureId id);

}  // namespace undercooked::bot
