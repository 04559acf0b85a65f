// The ticks on which a timer will fire, for drivers that act on exactly those.
#pragma once

#include "sim/kernel/state.hpp"

namespace undercooked {

using Deadlines = FixedVector<Tick, 32>;

/// 0 for food that keeps.
Tick spoil_tick(const Food& food);

/// Those that bear on this cook's use of this fixture: its own, its food's and the hand's.
Deadlines near_deadlines(const Level& level, const State& state, Seat seat, FixtureId id);

/// Those of the whole round: orders, the buzzer, and the end of each cook's work.
Deadlines round_deadlines(const Level& level, const State& state);

/// The ticks of work that a press by this cook would start there.
Tick work_ticks(const Level& level, const State& state, Seat seat, FixtureId id);

}  // namespace undercooked
