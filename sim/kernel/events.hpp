// What happened in a substep, for reports, effects and the checkers. No rule reads an event.
#pragma once

#include "sim/kernel/fixed_vector.hpp"
#include "sim/kernel/food.hpp"

namespace undercooked {

BOOST_DEFINE_FIXED_ENUM_CLASS(EventType, std::uint8_t, picked, placed, returned, plated, served, work_started,
                              denied, handed_off, chopped, cooked, burnt, spoiled, washed, wasted, trashed,
                              stunned, order_added, order_missed, round_end)

/// Whether this is the kind of event of which a press gives exactly one.
constexpr bool is_primary(EventType type) {
    return type <= EventType::denied;
}

BOOST_DEFINE_FIXED_ENUM_CLASS(Denial, std::uint8_t, none, stunned, nothing_here, out_of_reach, hands_full,
                              station_busy, wrong_item, no_clean_plate, contested_lost, burnt, no_target,
                              incomplete, no_orders, wrong_recipe)

/// Fields that an event has no use for stay at their defaults.
struct Event {
    Tick tick = 0;
    /// Won by `served`; lost, and so negative, by `trashed` and `order_missed`.
    std::int32_t points = 0;
    EventType type = EventType::picked;
    Denial reason = Denial::none;
    Seat cook = no_seat;
    /// In `handed_off`, the teammate who set the food down.
    Seat from = no_seat;
    FixtureId fixture = no_fixture;
    RecipeId recipe = no_recipe;
    bool operator==(const Event&) const = default;
};
UNDERCOOKED_FIELDS(Event, tick, points, type, reason, cook, from, fixture, recipe);

/// Room for every fixture's timer, every order and all that each cook can cause, in one tick.
using Events = FixedVector<Event, max_fixtures + max_orders + 8 * max_cooks>;

}  // namespace undercooked
