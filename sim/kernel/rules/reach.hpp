// Which fixture a press would reach.
#pragma once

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

}  // namespace rules

/// The first fixture in the cook's reach zone: in front, diagonally in front, underfoot.
inline FixtureId target_of(const Level& level, const State& state, Seat seat) {
    const Point position = state.position[seat];
    const Cell cell = cell_of(position);
    const Cell facing = facing_of(state.aim[seat]);
    const Tile* here = &level.tile(cell);
    const int front = facing.y * tile_stride + facing.x;
    if (here[front].fixture != no_fixture) {
        return here[front].fixture;
    }
    const Cell off{position.x - centre_of(cell).x, position.y - centre_of(cell).y};
    const int ahead = off.x * facing.x + off.y * facing.y;
    const int across = facing.x == 0 ? off.x : off.y;
    const int lean = across > 0 ? 1 : -1;
    const int side = facing.x == 0 ? 1 : tile_stride;
    for (const int toward : {lean, -lean}) {
        const FixtureId fixture = rules::diagonal_target(here, front, side * toward, ahead, across * toward);
        if (fixture != no_fixture) {
            return fixture;
        }
    }
    return here->fixture;
}

}  // namespace undercooked
