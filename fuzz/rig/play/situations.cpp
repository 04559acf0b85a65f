// The catalogue. A new situation is one entry; the soak, the gate, the fuzzer and the goldens pick it up.
#include "fuzz/rig/play/situations.hpp"

#include "sim/check/bodies.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked {
namespace {

using enum EventType;
using enum FixtureKind;
using M = const Moment&;

bool order_was_due(M m) {
    return std::ranges::any_of(m.before.orders, [&](const Order& order) {
        return order.recipe == m.event.recipe && order.expires_at == m.event.tick;
    });
}

/// How long the food that a teammate left on a counter had lain there; else -1.
Tick lain_for(M m) {
    return m.at(counter) && m.was().placed_by != m.event.cook ? m.event.tick - m.was().placed_at : -1;
}

int cooks_working_at(const State& state, FixtureId id) {
    return id == no_fixture ? 0 : static_cast<int>(std::ranges::count(state.working_at, id));
}

constexpr auto all_situations = std::to_array<Situation>({
    {"shelf_holds_other_food", placed, [](M m) { return m.at(spawn_shelf); }},
    {"shelf_gives_what_was_left", picked, [](M m) { return m.at(spawn_shelf) && !m.was().food.empty(); }},
    {"returned_to_a_full_shelf", returned, [](M m) { return !m.was().food.empty(); }},
    {"handed_off_on_last_tick", picked, [](M m) { return lain_for(m) == hand_off_ticks; }},
    {"hand_off_one_tick_late", picked, [](M m) { return lain_for(m) == hand_off_ticks + 1; }},
    {"placed_and_picked_at_once", picked, [](M m) { return m.here_with(placed); }},
    {"dish_set_on_counter", placed, [](M m) { return m.at(counter) && m.held().plated; }},
    {"chop_resumed", work_started, [](M m) { return m.at(chop_board) && m.held().empty(); }},
    {"chop_finished_with_help", chopped, [](M m) { return cooks_working_at(m.before, m.event.fixture) > 1; }},
    {"spoiled_on_board", spoiled, [](M m) { return m.at(chop_board); }},
    {"spoiled_in_hand", spoiled, [](M m) { return m.event.cook != no_seat; }},
    {"board_overwritten", wasted, [](M m) { return m.at(chop_board); }},
    {"board_used_on_spoil_tick", picked, [](M m) { return m.at(chop_board) && m.spoils_now(m.was().food); }},
    {"set_down_on_spoil_tick", placed, [](M m) { return m.spoils_now(m.held()); }},
    {"stove_filled", placed,
     [](M m) {
         return m.at(stove) && count_of(m.state.fixtures[m.event.fixture].food.portions) == stove_portions;
     }},
    {"added_on_cooked_tick", placed, [](M m) { return m.at(stove) && m.was().cooked_at == m.event.tick; }},
    {"added_to_cooked_batch", placed, [](M m) { return m.at(stove) && m.was().phase == StovePhase::cooked; }},
    {"added_on_burn_tick", placed, [](M m) { return m.at(stove) && m.on_burn_tick(); }},
    {"two_add_to_one_stove", placed, [](M m) { return m.at(stove) && m.here_with(placed); }},
    {"taken_on_burn_tick", picked, [](M m) { return m.at(stove) && m.on_burn_tick(); }},
    {"refused_on_cooked_tick", cooked, [](M m) { return m.here_with(denied); }},
    {"two_stoves_done_at_once", cooked, [](M m) { return m.with(cooked) || m.with(burnt); }},
    {"stove_washed", washed, [](M m) { return m.at(stove); }},
    {"washed_with_a_full_hand", washed, [](M m) { return !m.holds().empty(); }},
    {"washed_with_help", washed, [](M m) { return cooks_working_at(m.before, m.event.fixture) > 1; }},
    {"washed_and_plated_at_once", washed, [](M m) { return m.at(sink) && m.with(plated); }},
    {"last_plate_taken", plated, [](M m) { return m.state.clean_plates == 0; }},
    {"plated_again", plated, [](M m) { return m.was().food.plated; }},
    {"four_portions_plated", plated, [](M m) { return count_of(m.holds().portions) == max_portions; }},
    {"two_dishes_merged", placed, [](M m) { return m.at(prep) && m.held().plated && m.was().food.plated; }},
    {"spoiled_food_merged", placed,
     [](M m) { return m.at(prep) && m.held().quality == 0 && m.was().food.quality > 0; }},
    {"prep_would_overflow", denied, [](M m) { return m.at(prep) && m.event.reason == Denial::station_busy; }},
    {"dish_trashed", trashed, [](M m) { return m.held().plated; }},
    {"trashed_at_zero_score", trashed, [](M m) { return m.before.score == 0; }},
    {"two_trash_at_once", trashed, [](M m) { return m.here_with(trashed); }},
    {"served_on_expiry_tick", served, order_was_due},
    {"served_as_an_order_arrives", served, [](M m) { return m.with(order_added); }},
    {"served_as_another_is_missed", served, [](M m) { return m.with(order_missed); }},
    {"served_out_of_turn", served, [](M m) { return m.before.orders[0].recipe != m.event.recipe; }},
    {"served_stale", served, [](M m) { return m.held().quality_at(m.event.tick) < full_quality / 2; }},
    {"served_past_the_streak_cap", served, [](M m) { return m.state.streak > 5; }},
    {"two_served_at_once", served, [](M m) { return m.with(served); }},
    {"streak_broken", order_missed, [](M m) { return m.before.streak > 0; }},
    {"penalty_exceeds_score", order_missed, [](M m) { return m.before.score > 0 && m.state.score == 0; }},
    {"missed_as_an_order_arrives", order_missed, [](M m) { return m.with(order_added); }},
    {"rail_filled", order_added, [](M m) { return m.state.orders.size() == max_orders; }},
    {"won_with_one_star", round_end, [](M m) { return stars_of(m.state) == 1; }},
    {"won_with_two_stars", round_end, [](M m) { return stars_of(m.state) == 2; }},
    {"won_with_three_stars", round_end, [](M m) { return stars_of(m.state) == 3; }},
    {"won_at_the_buzzer", round_end, [](M m) { return stars_of(m.state) > 0 && ticks_left(m.state) == 0; }},
    {"stunned_with_a_full_hand", stunned, [](M m) { return !m.holds().empty(); }},
    {"stunned_in_a_dash", stunned,
     [](M m) { return m.before.hazards.dashes[m.event.cook].until >= m.event.tick; }},
    {"fire_destroys_food", ignited, [](M m) { return !m.at(stove) && !m.was().food.empty(); }},
    {"doused_with_help", doused, [](M m) { return cooks_working_at(m.before, m.event.fixture) > 1; }},
    {"washed_while_smoking", washed,
     [](M m) { return m.state.hazards.fires.size() < m.before.hazards.fires.size(); }},
    {"conveyed_as_it_is_placed", conveyed, [](M m) { return m.here_with(placed); }},
    {"thrown_onto_a_stove", landed, [](M m) { return m.at(stove); }},
    {"thrown_onto_a_board", landed, [](M m) { return m.at(chop_board); }},
    {"thrown_and_wasted", wasted, [](M m) { return m.event.fixture == no_fixture; }},
    {"thrown_while_working", thrown, [](M m) { return m.before.working_at[m.event.cook] != no_fixture; }},
    {"teleported_in_a_dash", teleported,
     [](M m) { return m.state.hazards.dashes[m.event.cook].until >= m.event.tick; }},
    {"lost", round_end, [](M m) { return m.state.verdict == Verdict::lost; }},
    {"aborted", round_end, [](M m) { return m.state.verdict == Verdict::aborted; }},
});

int cooks_touching(const State& state, Seat seat) {
    int count = -1;
    for (const Point other : std::span(state.position).first(state.crew)) {
        count += check::within(state.position[seat], other, cook_size + 1) ? 1 : 0;
    }
    return count;
}

bool is_cornered(const Level& level, const State& state, Seat seat) {
    const auto [x, y] = state.position[seat];
    return cooks_touching(state, seat) > 0 &&
           (check::in_terrain(level, x - 1, y) || check::in_terrain(level, x + 1, y)) &&
           (check::in_terrain(level, x, y - 1) || check::in_terrain(level, x, y + 1));
}

constexpr int far_edge = max_side * tile_size - cook_radius;

constexpr auto all_postures = std::to_array<Posture>({
    {"cooks_bump",
     [](const Level&, const State& state, Seat seat) { return cooks_touching(state, seat) > 0; }},
    {"four_cooks_jam",
     [](const Level&, const State& state, Seat seat) { return cooks_touching(state, seat) == 3; }},
    {"cook_cornered", is_cornered},
    {"at_the_near_edge",
     [](const Level&, const State& state, Seat seat) {
         return std::min(state.position[seat].x, state.position[seat].y) == cook_radius;
     }},
    {"at_the_farthest_edge",
     [](const Level&, const State& state, Seat seat) {
         return std::max(state.position[seat].x, state.position[seat].y) == far_edge;
     }},
});

}  // namespace

std::span<const Situation> situations() {
    return all_situations;
}

std::span<const Posture> postures() {
    return all_postures;
}

}  // namespace undercooked
