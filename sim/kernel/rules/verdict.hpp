// A round is won at the target, lost at the buzzer, or aborted by its server.
#pragma once

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

inline void judge(Substep now, Command command) {
    State& state = now.state;
    if (state.score >= state.target) {
        state.verdict = Verdict::won;
    } else if (state.tick >= state.ends_at) {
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
