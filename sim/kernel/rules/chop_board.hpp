// A chop board turns one raw portion into a chopped one, while the button is held.
#pragma once

#include "sim/kernel/rules/freshness.hpp"

namespace undercooked::rules {

inline bool can_be_chopped(const Use& use, const Food& food) {
    return food.lone_raw() && use.level.items[food.portions[0].item].chop_ticks > 0 &&
           food.quality_at(use.state.tick) > 0;
}

inline Denial board_refusal(const Use& use, const Fixture& board) {
    if (use.hand.empty()) {
        return board.food.empty() ? Denial::nothing_here : Denial::none;
    }
    if (!can_be_chopped(use, use.hand)) {
        return Denial::wrong_item;
    }
    return board.food.quality_at(use.state.tick) > 0 ? Denial::station_busy : Denial::none;
}

inline void load_board(const Use& use) {
    if (!use.fixture.food.empty()) {
        use.waste_load();
    }
    put_down(use);
    set_decay(use, use.fixture.food, use.state.tuning.board_decay);
}

inline void use_board(const Use& use) {
    if (!use.hand.empty()) {
        load_board(use);
        use.start_work();
    } else if (can_be_chopped(use, use.fixture.food)) {
        use.start_work();
    } else {
        pick_up(use);
        use.report(EventType::picked);
    }
}

inline Tick chop_ticks_of(const Level& level, const State& state, const Food& food) {
    return percent_of(level.items[food.portions[0].item].chop_ticks, state.tuning.chop_percent);
}

/// One tick of chopping.
inline void chop(const Use& use) {
    if (++use.fixture.progress >= chop_ticks_of(use.level, use.state, use.fixture.food)) {
        use.fixture.progress = 0;
        use.fixture.food.portions[0].form = Form::chopped;
        use.report(EventType::chopped);
    }
}

}  // namespace undercooked::rules
