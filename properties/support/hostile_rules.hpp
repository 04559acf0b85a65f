// Tweaks that turn a drawn kitchen's hazards, or its endless shift, on.
#pragma once

#include "properties/support/drawn_kitchen.hpp"

namespace undercooked::drawn {

inline void with_fire(LevelSpec& spec) {
    spec.hazards.fire = true;
}

inline void with_dash(LevelSpec& spec) {
    spec.hazards.dash = true;
}

inline void with_throwing(LevelSpec& spec) {
    spec.hazards.throwing = true;
}

inline Tweak spills_every(Tick ticks) {
    return [=](LevelSpec& spec) {
        spec.hazards.min_spill_interval_ticks = spec.hazards.max_spill_interval_ticks = ticks;
    };
}

/// Steps up at 100, 250 and 450 points, with 200 ticks to pick, one reroll and one banish.
inline Tweak endless(const std::vector<Perk>& perks) {
    return [=](LevelSpec& spec) {
        spec.shift = {.first_step = 100, .step_growth = 50, .pick_ticks = 200, .rerolls = 1, .banishes = 1};
        for (const Perk perk : perks) {
            spec.shift.perks.push_back(perk);
        }
    };
}

inline Tweak both(const Tweak& first, const Tweak& second) {
    return [=](LevelSpec& spec) {
        first(spec);
        second(spec);
    };
}

}  // namespace undercooked::drawn
