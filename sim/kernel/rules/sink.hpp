// A sink washes plate after plate while the button is held, whatever is in the hand.
#pragma once

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

inline Denial sink_refusal(const Use& use) {
    return use.state.dirty_plates > 0 ? Denial::none : Denial::nothing_here;
}

/// One tick of washing up.
inline void wash(const Use& use) {
    if (++use.fixture.progress >= use.state.tuning.wash_ticks) {
        use.fixture.progress = 0;
        --use.state.dirty_plates;
        ++use.state.clean_plates;
        use.report(EventType::washed);
    }
}

}  // namespace undercooked::rules
