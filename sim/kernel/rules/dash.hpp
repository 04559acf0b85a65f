// A dash is a short burst the way the cook last moved. Each builds heat; too much stalls the dash until
// all of it is gone.
#pragma once

#include "sim/kernel/rules/stun.hpp"

namespace undercooked::rules {

[[gnu::noinline]] inline void dash(Substep now, Seat seat) {
    State& state = now.state;
    Dash& dash = state.hazards.dashes[seat];
    if (is_stunned(state, seat) || state.tick <= dash.until || state.tick < dash.stalled_until) {
        return now.emit({.type = EventType::fizzled, .cook = seat});
    }
    // Even the gentlest move dashes at full length.
    const Point aim = state.aim[seat] == Point{} ? Point{0, 1} : state.aim[seat];
    const Move way(aim.x * full_move, aim.y * full_move);
    dash.velocity = {static_cast<std::int16_t>(way.x() * state.tuning.dash_speed / full_move),
                     static_cast<std::int16_t>(way.y() * state.tuning.dash_speed / full_move)};
    dash.until = state.tick + state.tuning.dash_ticks - 1;
    dash.cool_at = std::max(dash.cool_at, state.tick) + state.tuning.dash_heat;
    now.emit({.type = EventType::dashed, .cook = seat});
    if (dash.cool_at - state.tick > state.tuning.most_heat) {
        dash.stalled_until = dash.cool_at;
        now.emit({.type = EventType::overheated, .cook = seat});
    }
}

inline void start_dashes(Substep now, PerCook<Buttons> pressed) {
    for (Seat seat = 0; (as_word(pressed) & for_all_cooks(dash_button)) != 0 && seat < max_cooks; ++seat) {
        if ((pressed[seat] & dash_button) != 0) {
            dash(now, seat);
        }
    }
}

}  // namespace undercooked::rules
