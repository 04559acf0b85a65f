// A counter holds one food, and is how cooks pass it to each other.
#pragma once

#include "sim/kernel/rules/freshness.hpp"

namespace undercooked::rules {

inline Denial counter_refusal(const Use& use, const Fixture& counter) {
    if (use.hand.empty()) {
        return counter.food.empty() ? Denial::nothing_here : Denial::none;
    }
    return counter.food.empty() ? Denial::none : Denial::station_busy;
}

inline void load_counter(const Use& use) {
    put_down(use);
    use.fixture.placed_at = use.state.tick;
    use.fixture.placed_by = use.seat;
}

inline void use_counter(const Use& use) {
    if (!use.hand.empty()) {
        load_counter(use);
        use.report(EventType::placed);
        return;
    }
    const Seat giver = use.fixture.placed_by;
    const bool handed_off = giver != use.seat && use.state.tick - use.fixture.placed_at <= hand_off_ticks;
    pick_up(use);
    use.report(EventType::picked);
    if (handed_off) {
        use.emit({.type = EventType::handed_off, .cook = use.seat, .from = giver, .fixture = use.id});
    }
}

}  // namespace undercooked::rules
