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

inline Lanes steer_cooks(const State& state, Intents intents, Lanes acceleration) {
    const Lanes wanted = intents.move * state.tuning.top_speed / std::int16_t{full_move};
    return steer(as_lanes(state.velocity), wanted, acceleration) & intents.mobile;
}

/// Makes one move of at most `max_stride`. Returns a mask of the lanes in which terrain left it as it was:
/// terrain takes the velocity along an axis on which it changed the move, and a bump takes none.
inline Lanes stride(const Surroundings& around, State& state, Intents intents, Lanes move,
                    const PerCook<Seat>& arrival) {
    const Lanes start = as_lanes(state.position);
    Lanes moved = around.walk(start, move, intents.move);
    const Lanes unchanged = moved - start == move;
    const Lanes parked = parking[state.crew];
    if (anyone_overlaps(moved + parked)) {
        moved = push_apart(around, start, moved, intents.mobile, parked, arrival);
    }
    state.position = as_points(moved);
    return unchanged;
}

inline void move_cooks(const Level& level, State& state, Intents intents, const PerCook<Seat>& arrival) {
    const Lanes velocity = steer_cooks(state, intents, all_lanes(state.tuning.acceleration));
    const Surroundings around(level, as_lanes(state.position), intents.mobile);
    state.velocity = as_points(velocity & stride(around, state, intents, velocity, arrival));
}

/// What the floor under each cook's centre, and a dash, do to its movement.
struct Footing {
    Lanes acceleration;
    /// Added to the move, and not to the velocity.
    Lanes drift{};
};

inline Footing footing_of(const Level& level, const State& state) {
    Footing footing{all_lanes(state.tuning.acceleration)};
    for (int seat = 0; level.moving_floor && seat < state.crew; ++seat) {
        const Cell cell = cell_of(state.position[seat]);
        const Surface surface = level.tile(cell).surface;
        if (surface == Surface::ice) {
            footing.acceleration =
                select(lanes_of(seat), all_lanes(state.tuning.ice_acceleration), footing.acceleration);
        } else if (surface == Surface::conveyor) {
            const Cell way = step_of(level.grid[cell.y][cell.x].way);
            footing.drift |= lanes_of(seat) &
                             all_cooks({static_cast<std::int16_t>(way.x), static_cast<std::int16_t>(way.y)}) *
                                 state.tuning.conveyor_speed;
        }
    }
    for (int seat = 0; level.hazards.dash && seat < max_cooks; ++seat) {
        if (const Dash& dash = state.hazards.dashes[seat]; state.tick <= dash.until) {
            footing.drift += lanes_of(seat) & all_cooks(dash.velocity);
        }
    }
    return footing;
}

/// Whether no floor, dash or gate has a say in this tick's movement.
inline bool footing_is_plain(const Level& level, const State& state) {
    const auto& dashes = state.hazards.dashes;
    return !level.moving_floor && state.hazards.closed_gates == 0 &&
           state.tick > std::max(std::max(dashes[0].until, dashes[1].until),
                                 std::max(dashes[2].until, dashes[3].until));
}

/// A move that drift makes longer than `max_stride` is made in several, so that it too never tunnels.
inline void move_cooks_in_hazards(const Level& level, State& state, Intents intents,
                                  const PerCook<Seat>& arrival) {
    const Footing footing = footing_of(level, state);
    Lanes velocity = steer_cooks(state, intents, footing.acceleration);
    Lanes rest = velocity + (footing.drift & intents.mobile);
    do {
        Surroundings around(level, as_lanes(state.position), intents.mobile);
        for (std::uint32_t closed = state.hazards.closed_gates; closed != 0; closed &= closed - 1) {
            around.block(level.gates[std::countr_zero(closed)].cell, intents.mobile);
        }
        const Lanes move = min(max(rest, all_lanes(-max_stride)), all_lanes(max_stride));
        const Lanes unchanged = stride(around, state, intents, move, arrival);
        // A conveyor that holds a cook against a wall must not take the speed that it is gathering to leave.
        velocity &= unchanged | ((velocity ^ move) < 0);
        rest = (rest - move) & unchanged;
    } while (any(rest));
    state.velocity = as_points(velocity);
}

}  // namespace undercooked::rules
