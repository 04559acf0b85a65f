// The one owner of score and streak. Each function returns the points at stake.
#pragma once

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

/// base × quality × streak × time, rounded half up, in one division so that nothing is rounded twice.
inline std::int32_t points_for(std::int64_t base, int quality, int streak, Tick left, Tick deadline) {
    const std::int64_t streak_tenths = std::min(15, 10 + streak);
    const std::int64_t numerator = base * quality * streak_tenths * (2 * deadline + left);
    const std::int64_t denominator = std::int64_t{full_quality} * 10 * 2 * deadline;
    return static_cast<std::int32_t>((numerator + denominator / 2) / denominator);
}

inline std::int32_t reward(const Use& use, std::int32_t points) {
    use.state.score += points;
    use.state.cooks[use.seat].score += points;
    return points;
}

inline std::int32_t reward_dish(const Use& use, const Order& order) {
    State& state = use.state;
    state.longest_streak = std::max(state.longest_streak, ++state.streak);
    ++state.cooks[use.seat].dishes;
    const std::int64_t base =
        std::int64_t{use.level.recipes[order.recipe].base_score} * state.tuning.points_percent / 100;
    return reward(use, points_for(base, use.hand.quality_at(state.tick), state.streak,
                                  order.expires_at - state.tick, order.expires_at - order.added_at));
}

inline std::int32_t charge(State& state, std::int32_t penalty) {
    state.score = std::max(0, state.score - penalty);
    return -penalty;
}

inline std::int32_t charge_for_trash(State& state) {
    return charge(state, state.tuning.trash_penalty);
}

inline std::int32_t charge_for_miss(Substep now) {
    now.state.streak = 0;
    return charge(now.state, now.level.orders.penalty);
}

}  // namespace undercooked::rules
