// How a round stands, as players are told it.
#pragma once

#include "sim/kernel/state.hpp"

namespace undercooked {

/// The clock, which stops at the verdict. It is negative in an endless shift's overtime.
constexpr Tick ticks_left(const State& state) {
    return state.ends_at - (state.verdict == Verdict::playing ? state.tick : state.decided_at);
}

/// None without a win; then one, and another for each of a quarter and a half of the clock left. An endless
/// shift is never won early, so its stars go by multiples of the target instead.
constexpr int stars_of(const State& state) {
    if (state.verdict != Verdict::won) {
        return 0;
    }
    if (state.shift.endless) {
        return std::min(3, state.score / state.target);
    }
    const std::int64_t left = ticks_left(state);
    return 1 + int{4 * left >= state.ends_at} + int{2 * left >= state.ends_at};
}

}  // namespace undercooked
