// A prep gathers portions into a pile, and plates it.
#pragma once

#include "sim/kernel/rules/freshness.hpp"

namespace undercooked::rules {

inline Denial prep_refusal(const Use& use, const Fixture& prep) {
    if (!use.hand.empty()) {
        const bool overflows = count_of(prep.food.portions) + count_of(use.hand.portions) > max_portions;
        return overflows ? Denial::station_busy : Denial::none;
    }
    if (prep.food.empty()) {
        return Denial::nothing_here;
    }
    return prep.food.plated || use.state.clean_plates > 0 ? Denial::none : Denial::no_clean_plate;
}

inline void use_prep(const Use& use) {
    if (!use.hand.empty()) {
        put_down(use);
        use.report(EventType::placed);
        return;
    }
    if (!use.fixture.food.plated) {
        use.fixture.food.plated = true;
        --use.state.clean_plates;
        ++use.state.dirty_plates;
    }
    pick_up(use);
    use.report(EventType::plated);
}

}  // namespace undercooked::rules
