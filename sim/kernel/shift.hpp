// The endless shift: what a level sets, and what a round remembers of it.
#pragma once

#include "sim/kernel/fixed_vector.hpp"
#include "sim/kernel/units.hpp"

namespace undercooked {

inline constexpr int max_perks = 16;
inline constexpr int offer_size = 3;
/// The longest that overtime lasts.
inline constexpr Tick most_overtime_ticks = 25 * 60 * ticks_per_second;

/// The field of `Tuning` that a perk improves.
BOOST_DEFINE_FIXED_ENUM_CLASS(PerkStat, std::uint8_t, top_speed, acceleration, chop_percent, cook_percent,
                              wash_ticks, burn_after_ticks, deadline_percent, points_percent, extra_plates,
                              stun_ticks, dash_heat)

struct Perk {
    /// How much better each tier makes the stat, from 1 to 1,000; each stat stops at a limit of its own.
    std::int16_t amount = 0;
    PerkStat stat = PerkStat::top_speed;
    /// How many times it can be picked.
    std::uint8_t tiers = 0;
    bool operator==(const Perk&) const = default;
};
UNDERCOOKED_FIELDS(Perk, amount, stat, tiers);

struct ShiftRules {
    /// The points from the start to the first step up, and how many more each later step takes.
    /// A level is an endless shift when the first is above 0.
    std::int32_t first_step = 0;
    std::int32_t step_growth = 0;
    /// Each step takes this many percent off the time between orders, down to a quarter of it.
    std::int32_t haste_percent = 0;
    FixedVector<Perk, max_perks> perks;
    /// How long the crew has to pick a card before the first is picked for it; at least 1.
    Tick pick_ticks = 0;
    /// For the whole shift.
    std::int32_t rerolls = 0;
    std::int32_t banishes = 0;
    /// The critic comes this long after the start, and after each visit began; 0 for never.
    Tick banquet_interval_ticks = 0;
    /// At most the interval, so that there is one banquet at a time. No perk lengthens it.
    Tick banquet_deadline_ticks = 0;
    /// From 2 to `max_banquet` dishes of one recipe.
    std::int32_t banquet_size = 0;
    std::int32_t banquet_bonus = 0;

    [[nodiscard]] constexpr bool endless() const { return first_step > 0; }
    /// The score at which this step is reached.
    [[nodiscard]] constexpr std::int64_t score_of_step(std::int64_t step) const {
        return step * first_step + step * (step - 1) / 2 * step_growth;
    }
    bool operator==(const ShiftRules&) const = default;
};
UNDERCOOKED_FIELDS(ShiftRules, first_step, step_growth, haste_percent, perks, pick_ticks, rerolls, banishes,
                   banquet_interval_ticks, banquet_deadline_ticks, banquet_size, banquet_bonus);

struct Shift {
    /// The steps up so far.
    std::int32_t step = 0;
    /// The cards on the table, as places in `ShiftRules::perks`, and when the first is picked by default.
    FixedVector<std::uint8_t, offer_size> offer;
    Tick picks_at = 0;
    /// The cards dealt so far, which keys the next draw.
    std::int32_t dealt = 0;
    /// The tick of the latest missed order.
    Tick missed_at = 0;
    /// By perk.
    std::array<std::uint8_t, max_perks> tiers{};
    std::uint16_t banished = 0;
    std::uint8_t rerolls_used = 0;
    std::uint8_t banishes_used = 0;
    /// As the level says; here so that a result can be read from the state alone.
    bool endless = false;
    bool operator==(const Shift&) const = default;
};
UNDERCOOKED_FIELDS(Shift, step, offer, picks_at, dealt, missed_at, tiers, banished, rerolls_used,
                   banishes_used, endless);

}  // namespace undercooked
