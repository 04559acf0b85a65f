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

    std::int16_t ice_acceleration = 15;
    /// A floor conveyor's speed, and the ticks between the moves of a counter conveyor.
    std::int16_t conveyor_speed = 75;
    std::int16_t conveyor_beat_ticks = 16;
    /// A dash adds this speed for this long, and this much heat. Heat is the ticks that it takes to cool.
    std::int16_t dash_speed = 225;
    std::int16_t dash_ticks = 5;
    std::int16_t dash_heat = 30;
    std::int16_t most_heat = 70;
    std::int16_t throw_tiles = 6;
    std::int16_t spill_ticks = 240;
    std::int16_t douse_ticks = 20;
    std::int16_t fire_ticks = 400;

    // What only perks change.
    std::int16_t chop_percent = 100;
    std::int16_t cook_percent = 100;
    std::int16_t deadline_percent = 100;
    std::int16_t points_percent = 100;
    std::int16_t extra_plates = 0;
    bool operator==(const Tuning&) const = default;
};
UNDERCOOKED_FIELDS(Tuning, top_speed, acceleration, stun_ticks, wash_ticks, trash_ticks, burn_after_ticks,
                   board_decay, hand_decay, trash_penalty, ice_acceleration, conveyor_speed,
                   conveyor_beat_ticks, dash_speed, dash_ticks, dash_heat, most_heat, throw_tiles,
                   spill_ticks, douse_ticks, fire_ticks, chop_percent, cook_percent, deadline_percent,
                   points_percent, extra_plates);

/// A share of a time, rounded up, so that nothing that takes time comes to take none.
constexpr Tick percent_of(Tick ticks, int percent) {
    return (ticks * percent + 99) / 100;
}

inline constexpr Tick first_order_tick = 30;
inline constexpr Tick full_rail_retry_ticks = 20;
inline constexpr Tick hand_off_ticks = 20;
inline constexpr int stove_portions = 3;

}  // namespace undercooked
