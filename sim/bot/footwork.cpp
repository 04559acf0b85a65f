#include "sim/bot/footwork.hpp"

#include <cstdlib>

#include "sim/kernel/random.hpp"

namespace undercooked::bot {
namespace {

/// Near enough to a tile's centre line. Cooks within 200 of theirs pass without touching.
constexpr int lane_margin = 110;
/// Any further off the line, and a cook would run into the corner of the next tile.
constexpr int turn_margin = 330;
/// Slow enough not to slip on a spill.
constexpr int tiptoe_percent = 45;

Move key_move(int x, int y) {
    constexpr int diagonal = 70;
    const int length = x != 0 && y != 0 ? diagonal : full_move;
    return {x * length, y * length};
}

/// How far `to` will be from where the cook would come to rest.
Cell miss_after_braking(const Level& level, const State& state, Seat seat, Point to) {
    const bool on_ice = level.tile(cell_of(state.position[seat])).surface == Surface::ice;
    const int grip = on_ice ? state.tuning.ice_acceleration : state.tuning.acceleration;
    const auto braking = [&](int speed) { return speed * std::max(0, std::abs(speed) - grip) / (2 * grip); };
    const Point at = state.position[seat];
    const Point velocity = state.velocity[seat];
    return {to.x - at.x - braking(velocity.x), to.y - at.y - braking(velocity.y)};
}

int key_toward(int miss) {
    return int{miss > lane_margin} - int{miss < -lane_margin};
}

/// A cook waits in a portal's mouth, and must go back there before the portal will take it again.
Point spot_in_portal(const Level& level, const State& state, Seat seat, bool go_through) {
    const Cell here = cell_of(state.position[seat]);
    if (go_through != state.hazards.in_portal[seat]) {
        return centre_of(here);
    }
    constexpr int mouth = portal_rim + lane_margin + 10;
    const Cell out =
        *std::ranges::min_element(four_ways, {}, [&](Cell way) { return level.tile(here + way).blocks; });
    return {static_cast<std::int16_t>(centre_of(here).x + out.x * mouth),
            static_cast<std::int16_t>(centre_of(here).y + out.y * mouth)};
}

Control head_for(const Level& level, const State& state, Seat seat, Point spot, Cell way) {
    const Cell miss = miss_after_braking(level, state, seat, spot);
    const bool x_first = way.y != 0 && std::abs(miss.x) > turn_margin;
    const bool y_first = way.x != 0 && std::abs(miss.y) > turn_margin;
    return {key_move(y_first ? 0 : key_toward(miss.x), x_first ? 0 : key_toward(miss.y))};
}

}  // namespace

Control walk_to(const Level& level, const State& state, Seat seat, Cell cell) {
    const Cell here = cell_of(state.position[seat]);
    if (level.plain) {
        return head_for(level, state, seat, centre_of(cell), cell - here);
    }
    if (gate_closed_at(level, state, cell)) {
        cell = here;
    }
    if (level.tile(here).surface == Surface::portal && (cell == here || cell == level.twin_of(here))) {
        return head_for(level, state, seat, spot_in_portal(level, state, seat, cell != here), {});
    }
    const Control control = head_for(level, state, seat, centre_of(cell), cell - here);
    const auto& spills = state.hazards.spills;
    if (cell != here && std::ranges::contains(spills, cell, &Spill::cell) &&
        level.tile(here).surface == Surface::none) {
        return {Move(control.move.x() * tiptoe_percent / 100, control.move.y() * tiptoe_percent / 100)};
    }
    return control;
}

Control use(const Level& level, const State& state, Seat seat, FixtureId id) {
    const Cell here = cell_of(state.position[seat]);
    const Cell way = level.fixtures[id].cell - here;
    const bool facing = facing_of(state.aim[seat]) == way;
    if (state.working_at[seat] == id) {
        return {facing ? Move{} : key_move(way.x, way.y), act_button};
    }
    // A cook who works on the edge of its tile is in the way, so it steps in first; but it tries every
    // few ticks regardless, in case somebody keeps it out.
    const Cell miss = miss_after_braking(level, state, seat, centre_of(here));
    const int inward = way.x != 0 ? miss.x * way.x : miss.y * way.y;
    const int across = std::abs(way.x != 0 ? miss.y : miss.x);
    const bool tries_anyway = state.tick % 8 == 0;
    if (state.buttons[seat] != 0 || (std::max(inward, across) > turn_margin && !tries_anyway)) {
        return walk_to(level, state, seat, here);
    }
    return {facing ? Move{} : key_move(way.x, way.y), act_button};
}

Control stray(Seat seat, Tick since) {
    const Cell way = four_ways[Random(seat, "wriggle", since).below(four_ways.size())];
    return {key_move(way.x, way.y)};
}

Control Wriggle::adjust(const State& state, Seat seat, Control wanted) {
    constexpr Tick patience = 24;
    const Point at = state.position[seat];
    const bool moved = std::abs(at.x - wedged_at_.x) + std::abs(at.y - wedged_at_.y) > cook_radius;
    if (wedged_ticks_ < patience ? moved || wanted.move == Move{} : wedged_ticks_ == patience + stray_ticks) {
        wedged_at_ = at;
        wedged_ticks_ = 0;
    }
    return ++wedged_ticks_ <= patience ? wanted : stray(seat, state.tick - wedged_ticks_);
}

}  // namespace undercooked::bot
