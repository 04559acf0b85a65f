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

inline bool anyone_dashes(const Level& level, const State& state) {
    const auto& dashes = state.hazards.dashes;
    return level.hazards.dash && state.tick <= std::max(std::max(dashes[0].until, dashes[1].until),
                                                        std::max(dashes[2].until, dashes[3].until));
}

/// What the floor under each cook's centre, and a dash, do to its movement.
struct Footing {
    Lanes acceleration;
    /// Added to the move, and not to the velocity.
    Lanes drift{};
};

inline Footing footing_of(const Level& level, const State& state) {
    Footing footing{all_lanes(state.tuning.acceleration)};
    if (level.moving_floor) {
        const Lanes floor = floor_under(level, as_lanes(state.position));
        footing.acceleration =
            select(floor == icy_floor, all_lanes(state.tuning.ice_acceleration), footing.acceleration);
        footing.drift = (floor & (floor < icy_floor)) * state.tuning.conveyor_speed;
    }
    if (anyone_dashes(level, state)) {
        for (int seat = 0; seat < max_cooks; ++seat) {
            if (const Dash& dash = state.hazards.dashes[seat]; state.tick <= dash.until) {
                footing.drift += lanes_of(seat) & all_cooks(dash.velocity);
            }
        }
    }
    return footing;
}

inline Surroundings with_closed_gates(const Level& level, const State& state, Lanes mobile) {
    Surroundings around(level, as_lanes(state.position), mobile);
    for (std::uint32_t closed = state.hazards.closed_gates; closed != 0; closed &= closed - 1) {
        around.block(level.gates[std::countr_zero(closed)].cell, mobile);
    }
    return around;
}

/// A move that drift makes longer than `max_stride` is made in several, so that it too never tunnels.
[[gnu::noinline, gnu::flatten]] inline Lanes drift_cooks(const Level& level, State& state, Lanes mobile,
                                                         Lanes intent, Lanes velocity, Lanes rest,
                                                         const PerCook<Seat>& arrival) {
    do {
        const Lanes move = min(max(rest, all_lanes(-max_stride)), all_lanes(max_stride));
        const Lanes unchanged =
            stride(with_closed_gates(level, state, mobile), state, {mobile, intent}, move, arrival);
        // A conveyor that holds a cook against a wall must not take the speed that it is gathering to leave.
        velocity &= unchanged | ((velocity ^ move) < 0);
        rest = (rest - move) & unchanged;
    } while (any(rest));
    return velocity;
}

inline void move_cooks_in_hazards(const Level& level, State& state, Intents intents,
                                  const PerCook<Seat>& arrival) {
    const Footing footing = footing_of(level, state);
    const Lanes velocity = steer_cooks(state, intents, footing.acceleration);
    const Lanes drift = footing.drift & intents.mobile;
    state.velocity = as_points(any(drift) ? drift_cooks(level, state, intents.mobile, intents.move, velocity,
                                                        velocity + drift, arrival)
                                          : velocity & stride(with_closed_gates(level, state, intents.mobile),
                                                              state, intents, velocity, arrival));
}

}  // namespace undercooked::rules
