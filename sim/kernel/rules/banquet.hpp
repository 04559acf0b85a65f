// Now and then in an endless shift, a critic orders several dishes of one recipe at once.
#pragma once

#include "sim/kernel/rules/orders.hpp"

namespace undercooked::rules {

inline void run_banquets(Substep now) {
    const ShiftRules& rules = now.level.shift;
    const Tick interval = rules.banquet_interval_ticks;
    if (interval == 0) {
        return;
    }
    if (now.state.tick % interval == 0) {
        const auto& menu = now.level.orders.menu;
        const RecipeId recipe = menu[Random(now.state.seed, "banquet", now.state.tick).below(menu.size())];
        for (int dish = 0; dish < rules.banquet_size; ++dish) {
            place_order(now, recipe, rules.banquet_deadline_ticks, true);
        }
        now.emit({.type = EventType::banquet_ordered, .recipe = recipe});
    }
    now.wake_at((now.state.tick / interval + 1) * interval);
}

}  // namespace undercooked::rules
