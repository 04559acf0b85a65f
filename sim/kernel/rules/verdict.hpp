// A round is won at the target, lost at the buzzer, or aborted by its server.
#pragma once

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

/// An endless shift goes on past the buzzer, until an order is missed.
inline bool shift_is_over(Substep now) {
    const State& state = now.state;
    if (state.tick < state.ends_at) {
        return false;
    }
    if (state.tick == state.ends_at) {
        now.emit({.type = EventType::overtime});
        return false;
    }
    return state.shift.missed_at == state.tick || state.tick >= state.ends_at + most_overtime_ticks;
}

inline void judge(Substep now, Command command, bool endless) {
    State& state = now.state;
    const bool over = endless ? shift_is_over(now) : state.tick >= state.ends_at;
    if (state.score >= state.target && (over || !endless)) {
        state.verdict = Verdict::won;
    } else if (over) {
        state.verdict = Verdict::lost;
    } else if (command == Command::abort) {
        state.verdict = Verdict::aborted;
    } else {
        return;
    }
    state.decided_at = state.tick;
    now.emit({.type = EventType::round_end});
}

}  // namespace undercooked::rules
