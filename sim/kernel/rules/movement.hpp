// The input and movement stages, for all four cooks at once.
#pragma once

#include "sim/kernel/rules/crowd.hpp"
#include "sim/kernel/rules/steering.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::rules {

struct Intents {
    /// A mask of the cooks who are seated and not stunned.
    Lanes mobile;
    /// Their moves; zero for the others.
    Lanes move;
};

/// Takes the tick's moves, and turns each cook to face its own.
inline Intents read_moves(State& state, const Input& input) {
    const Lanes seated = both_zero(parking[state.crew]);
    const Lanes mobile = seated & as_lanes(std::bit_cast<CookLanes>(state.stunned_until) < state.tick);
    const Lanes move = as_lanes(input.moves) & mobile;
    state.aim = as_points(move | (as_lanes(state.aim) & both_zero(move)));
    return {mobile, move};
}

inline void move_cooks(const Level& level, State& state, Intents intents, const PerCook<Seat>& arrival) {
    const Lanes wanted = intents.move * state.tuning.top_speed / std::int16_t{full_move};
    const Lanes velocity =
        steer(as_lanes(state.velocity), wanted, all_lanes(state.tuning.acceleration)) & intents.mobile;

    const Lanes start = as_lanes(state.position);
    const Surroundings around(level, start, intents.mobile);
    const Lanes move = any(around.near_corner(start)) ? around.ease(start, velocity, intents.move) : velocity;
    Lanes moved = around.sweep(start, move);
    // Terrain takes the velocity along an axis on which it changed the move. A bump takes none.
    state.velocity = as_points(velocity & (moved - start == velocity));

    const Lanes parked = parking[state.crew];
    if (anyone_overlaps(moved + parked)) {
        moved = push_apart(around, start, moved, intents.mobile, parked, arrival);
    }
    state.position = as_points(moved);
}

}  // namespace undercooked::rules
