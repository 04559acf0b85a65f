// How a clause asks whether a timer is still running.
#pragma once

#include "sim/check/inspection.hpp"

namespace undercooked::check {

/// Every clause that the passing of time alone can break says when, or a quiet round would hide it.
inline void recheck_by(const Inspection& seen, std::int64_t tick) {
    seen.memory.recheck_at = static_cast<Tick>(std::clamp<std::int64_t>(tick, 0, seen.memory.recheck_at));
}

/// Whether a deadline is still ahead, and by at most `longest`.
inline bool pending(const Inspection& seen, std::int64_t deadline, std::int64_t longest) {
    recheck_by(seen, deadline);
    return deadline > seen.state.tick && deadline <= seen.state.tick + longest;
}

/// The timers of a hostile kitchen and of an endless shift.
void check_hazard_timers(const Inspection& seen);

}  // namespace undercooked::check
