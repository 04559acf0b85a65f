#include "sim/bot/footwork.hpp"

#include <cstdlib>

#include "sim/kernel/random.hpp"

namespace undercooked::bot {
namespace {

/// Near enough to a tile's centre line. Cooks within 200 of theirs pass without touching.
constexpr int lane_margin = 110;
/// Any further off the line, and a cook would run into the corner of the next tile.
constexpr int turn_margin = 330;

Move key_move(int x, int y) {
    constexpr int diagonal = 70;
    const int length = x != 0 && y != 0 ? diagonal : full_move;
    return {x * length, y * length};
}

/// How far `to` will be from where the cook would come to rest.
Cell miss_after_braking(const State& state, Seat seat, Point to) {
    const auto braking = [&](int speed) {
        return speed * std::max(0, std::abs(speed) - state.tuning.acceleration) /
               (2 * state.tuning.acceleration);
    };
    const Point at = state.position[seat];
    const Point velocity = state.velocity[seat];
    return {to.x - at.x - braking(velocity.x), to.y - at.y - braking(velocity.y)};
}

int key_toward(int miss) {
    return int{miss > lane_margin} - int{miss < -lane_margin};
}

}  // namespace

Control walk_to(const State& state, Seat seat, Cell cell) {
    const Cell way = cell - cell_of(state.position[seat]);
    const Cell miss = miss_after_braking(state, seat, centre_of(cell));
    const bool x_first = way.y != 0 && way.x == 0 && std::abs(miss.x) > turn_margin;
    const bool y_first = way.x != 0 && way.y == 0 && std::abs(miss.y) > turn_margin;
    return {key_move(y_first ? 0 : key_toward(miss.x), x_first ? 0 : key_toward(miss.y))};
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
    const Cell miss = miss_after_braking(state, seat, centre_of(here));
    const int inward = way.x != 0 ? miss.x * way.x : miss.y * way.y;
    const int across = std::abs(way.x != 0 ? miss.y : miss.x);
    const bool tries_anyway = state.tick % 8 == 0;
    if (state.buttons[seat] != 0 || (std::max(inward, across) > turn_margin && !tries_anyway)) {
        return walk_to(state, seat, here);
    }
    return {facing ? Move{} : key_move(way.x, way.y), act_button};
}

Control Wriggle::adjust(const State& state, Seat seat, Control wanted) {
    constexpr Tick patience = 24;
    constexpr Tick length = 4;
    const Point at = state.position[seat];
    const bool moved = std::abs(at.x - wedged_at_.x) + std::abs(at.y - wedged_at_.y) > cook_radius;
    if (wedged_ticks_ < patience ? moved || wanted.move == Move{} : wedged_ticks_ == patience + length) {
        wedged_at_ = at;
        wedged_ticks_ = 0;
    }
    if (++wedged_ticks_ <= patience) {
        return wanted;
    }
    const Cell way = four_ways[Random(seat, "wriggle", state.tick - wedged_ticks_).below(four_ways.size())];
    return {key_move(way.x, way.y)};
}

}  // namespace undercooked::bot
