// A portal moves a cook who reaches its middle to its twin, when there is room.
#pragma once

#include <cstdlib>

#include "sim/kernel/rules/stun.hpp"
#include "sim/kernel/rules/terrain.hpp"

namespace undercooked::rules {

/// The greater of the distances along the two axes.
inline int apart(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

[[gnu::noinline]] inline void use_portal(Substep now, Seat seat) {
    State& state = now.state;
    const Cell cell = cell_of(state.position[seat]);
    bool& in_portal = state.hazards.in_portal[seat];
    if (now.level.tile(cell).surface != Surface::portal) {
        in_portal = false;
        return;
    }
    const int off_centre = apart(state.position[seat], centre_of(cell));
    in_portal &= off_centre < portal_rim;
    if (in_portal || off_centre >= portal_eye || is_stunned(state, seat)) {
        return;
    }
    const Point exit = centre_of(now.level.twin_of(cell));
    const auto in_the_way = [&](Point other) { return apart(other, exit) < cook_size; };
    if (std::ranges::none_of(std::span(state.position).first(state.crew), in_the_way)) {
        state.position[seat] = exit;
        state.velocity[seat] = {};
        in_portal = true;
        now.emit({.type = EventType::teleported, .cook = seat});
    }
}

inline bool anyone_at_a_portal(const Level& level, const State& state) {
    return !level.portals.empty() && (std::bit_cast<std::uint32_t>(state.hazards.in_portal) != 0 ||
                                      any(floor_under(level, as_lanes(state.position)) == portal_floor));
}

inline void use_portals(Substep now, const PerCook<Seat>& arrival) {
    if (!anyone_at_a_portal(now.level, now.state)) {
        return;
    }
    for (const Seat seat : arrival) {
        if (seat < now.state.crew) {
            use_portal(now, seat);
        }
    }
}

}  // namespace undercooked::rules
