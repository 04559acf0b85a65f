// A stove cooks a batch unattended, burns one that is left, and is then dirty until it is washed.
#pragma once

#include "sim/kernel/rules/fire.hpp"
#include "sim/kernel/rules/freshness.hpp"

namespace undercooked::rules {

inline bool can_be_cooked(const Use& use, const Food& food) {
    const auto ready = [&](Portion portion) {
        const Item& item = use.level.items[portion.item];
        return item.cook_ticks > 0 && portion.form == item.form_to_cook();
    };
    return !food.plated && food.quality_at(use.state.tick) > 0 &&
           std::ranges::all_of(used(food.portions), ready);
}

inline Denial stove_refusal(const Use& use, const Fixture& stove) {
    if (use.hand.empty()) {
        if (stove.phase == StovePhase::idle) {
            return Denial::nothing_here;
        }
        return stove.phase == StovePhase::cooking ? Denial::station_busy : Denial::none;
    }
    if (!can_be_cooked(use, use.hand)) {
        return Denial::wrong_item;
    }
    const bool overflows = count_of(stove.food.portions) + count_of(use.hand.portions) > stove_portions;
    return stove.phase == StovePhase::dirty || overflows ? Denial::station_busy : Denial::none;
}

inline void load_stove(const Use& use) {
    Fixture& stove = use.fixture;
    stove.phase = StovePhase::cooking;
    stove.cooked_at = std::max(stove.cooked_at, use.state.tick);
    for (const Portion portion : used(use.hand.portions)) {
        stove.cooked_at +=
            percent_of(use.level.items[portion.item].cook_ticks, use.state.tuning.cook_percent);
    }
    use.wake_at(stove.cooked_at);
    put_down(use);
}

inline void use_stove(const Use& use) {
    if (!use.hand.empty()) {
        load_stove(use);
        use.report(EventType::placed);
    } else if (use.fixture.phase == StovePhase::dirty) {
        use.start_work();
    } else {
        pick_up(use);
        use.report(EventType::picked);
    }
}

/// One tick of washing a dirty stove.
inline void scrub(const Use& use) {
    if (++use.fixture.progress >= use.state.tuning.wash_ticks) {
        use.waste_load();
        clear_smoke(use.state, use.id);
        use.report(EventType::washed);
    }
}

inline void cook_if_due(Substep now, Fixture& stove, FixtureId id) {
    if (now.state.tick < stove.cooked_at) {
        now.wake_at(stove.cooked_at);
        return;
    }
    stove.phase = StovePhase::cooked;
    for (int slot = count_of(stove.food.portions); slot-- > 0;) {
        stove.food.portions[slot].form = Form::cooked;
    }
    now.emit({.type = EventType::cooked, .fixture = id});
}

/// Burns a cooked batch that nobody took in time.
inline void burn_if_due(Substep now, Fixture& stove, FixtureId id) {
    const Tick burns_at = stove.cooked_at + now.state.tuning.burn_after_ticks;
    if (now.state.tick < burns_at) {
        now.wake_at(burns_at);
        return;
    }
    stove.phase = StovePhase::dirty;
    stove.food.quality = 0;
    now.emit({.type = EventType::burnt, .fixture = id});
    if (now.level.hazards.fire) {
        start_smoking(now, {.fixture = id, .source = id});
    }
}

inline void run_stoves(Substep now) {
    for (const FixtureId id : now.level.stoves) {
        Fixture& stove = now.state.fixtures[id];
        if (stove.phase == StovePhase::cooking) {
            cook_if_due(now, stove, id);
        }
        if (stove.phase == StovePhase::cooked) {
            burn_if_due(now, stove, id);
        }
    }
}

}  // namespace undercooked::rules
