// Which fixture a press would reach.
#pragma once

#include <cstdlib>

#include "sim/kernel/state.hpp"

namespace undercooked {
namespace rules {

inline constexpr int diagonal_reach = 1600;

/// The fixture diagonally in front, if it is near enough and nothing seals it off. `ahead` and `aside`
/// are how far the cook stands from the centre of its tile, toward the front and toward that side.
inline FixtureId diagonal_target(const Tile* here, int front, int side, int ahead, int aside) {
    const FixtureId fixture = here[front + side].fixture;
    if (fixture == no_fixture) {
        return no_fixture;
    }
    const int forward = tile_size - ahead;
    const int sideways = tile_size - aside;
    const bool too_far = forward * forward + sideways * sideways > diagonal_reach * diagonal_reach;
    // The line to the fixture's centre crosses the tile whose edge the cook is nearer to.
    const bool walled = (here[front].wall && ahead >= aside) || (here[side].wall && aside >= ahead);
    const bool sealed = here[front].blocks && here[side].blocks;
    return too_far || walled || sealed ? no_fixture : fixture;
}

/// A cook's tile, and the step in `Level::tiles` to the one in front.
struct Outlook {
    const Tile* here;
    int front;
};

inline Outlook outlook_of(const Level& level, const State& state, Seat seat) {
    const Cell facing = facing_of(state.aim[seat]);
    return {&level.tile(cell_of(state.position[seat])), facing.y * tile_stride + facing.x};
}

/// The nearer diagonal fixture in reach, else the other, else the one underfoot.
[[gnu::noinline]] inline FixtureId target_aside(Outlook outlook, Point position) {
    const auto off_centre = [](std::uint16_t at) { return at % tile_size - tile_size / 2; };
    const bool level = outlook.front == 1 || outlook.front == -1;
    const int along = off_centre(level ? position.x : position.y);
    const int across = off_centre(level ? position.y : position.x);
    const int ahead = outlook.front < 0 ? -along : along;
    const int side = (level ? tile_stride : 1) * (across > 0 ? 1 : -1);
    FixtureId fixture = diagonal_target(outlook.here, outlook.front, side, ahead, std::abs(across));
    if (fixture == no_fixture) {
        fixture = diagonal_target(outlook.here, outlook.front, -side, ahead, -std::abs(across));
    }
    return fixture == no_fixture ? outlook.here->fixture : fixture;
}

inline FixtureId target_from(Outlook outlook, Point position) {
    const Tile* front = outlook.here + outlook.front;
    if (front->fixture != no_fixture) {
        return front->fixture;
    }
    const int side = tile_stride + 1 - std::abs(outlook.front);
    return (front[side].fixture & front[-side].fixture) == no_fixture ? outlook.here->fixture
                                                                      : target_aside(outlook, position);
}

}  // namespace rules

/// The first fixture in the cook's reach zone: in front, diagonally in front, underfoot.
inline FixtureId target_of(const Level& level, const State& state, Seat seat) {
    return rules::target_from(rules::outlook_of(level, state, seat), state.position[seat]);
}

}  // namespace undercooked
