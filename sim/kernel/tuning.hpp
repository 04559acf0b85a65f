// The speeds and times that a level or a perk may change. The defaults are the rules' own figures.
#pragma once

#include "sim/kernel/units.hpp"

namespace undercooked {

/// One look at the terrain serves a move of this length along each axis; a faster cook takes several.
inline constexpr int max_stride = 200;
/// Below this, rounding bends a turn enough to carry a cook past the top speed.
inline constexpr int min_acceleration = 5;
/// Keeps the steering arithmetic within 16 bits.
inline constexpr int max_acceleration = 160;

struct Tuning {
    /// Thousandths of a tile per tick, at most `max_stride`.
    std::int16_t top_speed = 175;
    /// Speed gained or lost per tick.
    std::int16_t acceleration = 75;
    std::int16_t stun_ticks = 12;
    std::int16_t wash_ticks = 30;
    std::int16_t trash_ticks = 8;
    std::int16_t burn_after_ticks = 160;
    /// Quality lost per tick on a chop board, and by chopped or cooked food in a hand.
    std::uint8_t board_decay = 2;
    std::uint8_t hand_decay = 1;
    std::int16_t trash_penalty = 2;
    bool operator==(const Tuning&) const = default;
};
UNDERCOOKED_FIELDS(Tuning, top_speed, acceleration, stun_ticks, wash_ticks, trash_ticks, burn_after_ticks,
                   board_decay, hand_decay, trash_penalty);

inline constexpr Tick first_order_tick = 30;
inline constexpr Tick full_rail_retry_ticks = 20;
inline constexpr Tick hand_off_ticks = 20;
inline constexpr int stove_portions = 3;

}  // namespace undercooked
