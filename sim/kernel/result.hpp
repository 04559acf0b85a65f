// How a round stands, as players are told it.
#pragma once

#include "sim/kernel/state.hpp"

namespace undercooked {

/// The clock, which stops at the verdict.
constexpr Tick ticks_left(const State& state) {
    return state.ends_at - (state.verdict == Verdict::playing ? state.tick : state.decided_at);
}

/// None without a win; then one, and another for each of a quarter and a half of the clock left.
constexpr int stars_of(const State& state) {
    if (state.verdict != Verdict::won) {
        return 0;
    }
    const std::int64_t left = ticks_left(state);
    return 1 + int{4 * left >= state.ends_at} + int{2 * left >= state.ends_at};
}

}  // namespace undercooked
