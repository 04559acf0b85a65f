// What happened in a substep, for reports, effects and the checkers. No rule reads an event.
#pragma once

#include "sim/kernel/hazards.hpp"

namespace undercooked {

BOOST_DEFINE_FIXED_ENUM_CLASS(EventType, std::uint8_t, picked, placed, returned, plated, served, work_started,
                              denied, handed_off, chopped, cooked, burnt, spoiled, washed, wasted, trashed,
                              stunned, order_added, order_missed, round_end, spill_warned, spilled,
                              spill_dried, smoking, ignited, doused, burnt_out, conveyed, teleported,
                              gate_warned, gate_closed, gate_opened, dashed, overheated, thrown, caught,
                              landed, fizzled, perks_offered, perk_picked, perk_banished, banquet_ordered,
                              banquet_served, overtime)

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
    /// In `handed_off` and `caught`, the teammate whom the food came from.
    Seat from = no_seat;
    FixtureId fixture = no_fixture;
    RecipeId recipe = no_recipe;
    /// The tile of a spill, a gate or a wasted throw, counting along rows of `max_side`; or a perk's place.
    std::uint16_t subject = 0;
    bool operator==(const Event&) const = default;
};
UNDERCOOKED_FIELDS(Event, tick, points, type, reason, cook, from, fixture, recipe, subject);

constexpr std::uint16_t subject_of(Cell cell) {
    return static_cast<std::uint16_t>(cell.y * max_side + cell.x);
}

/// Room for every fixture's timer, every order and hazard, and all that each cook can cause, in one tick.
using Events = FixedVector<Event, max_fixtures + 2 * max_live_orders + 12 * max_cooks + max_gates +
                                      2 * max_spills + 3 * max_fires + 8>;

}  // namespace undercooked
