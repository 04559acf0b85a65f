// A spawn shelf gives raw portions, takes them back, and holds one other food.
#pragma once

#include "sim/kernel/rules/freshness.hpp"

namespace undercooked::rules {

inline bool shelf_takes_back(const Use& use) {
    return use.hand.lone_raw() && use.hand.portions[0].item == use.level.fixtures[use.id].item;
}

inline Denial shelf_refusal(const Use& use, const Fixture& shelf) {
    const bool no_room = !use.hand.empty() && !shelf.food.empty() && !shelf_takes_back(use);
    return no_room ? Denial::hands_full : Denial::none;
}

inline void use_shelf(const Use& use) {
    if (shelf_takes_back(use)) {
        use.write_off(use.hand, &Ledger::returned);
        use.report(EventType::returned);
    } else if (!use.hand.empty()) {
        put_down(use);
        use.report(EventType::placed);
    } else if (!use.fixture.food.empty()) {
        pick_up(use);
        use.report(EventType::picked);
    } else {
        const ItemId item = use.level.fixtures[use.id].item;
        use.hand = {.portions = {Portion{item, Form::raw}}, .quality = full_quality};
        ++use.state.ledger[item].taken;
        use.report(EventType::picked);
    }
}

}  // namespace undercooked::rules
