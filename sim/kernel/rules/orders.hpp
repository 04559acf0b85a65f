// Orders arrive by seeded draws, and expire.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/kernel/rules/score.hpp"

namespace undercooked::rules {

inline void expire_orders(Substep now) {
    auto& orders = now.state.orders;
    for (Order* order = orders.begin(); order != orders.end();) {
        if (now.state.tick < order->expires_at) {
            ++order;
            continue;
        }
        now.emit({.points = charge_for_miss(now),
                  .type = EventType::order_missed,
                  .recipe = static_cast<RecipeId>(order->recipe)});
        ++now.state.missed;
        now.state.shift.missed_at = now.level.shift.endless() ? now.state.tick : 0;
        orders.erase(order);
    }
}

inline void place_order(Substep now, RecipeId recipe, Tick deadline, bool banquet) {
    State& state = now.state;
    state.orders.push_back({.number = ++state.orders_added,
                            .added_at = state.tick,
                            .expires_at = state.tick + deadline,
                            .recipe = recipe,
                            .banquet = banquet});
    now.wake_at(state.tick + deadline);
    now.emit({.type = EventType::order_added, .recipe = recipe});
}

inline void add_order(Substep now) {
    State& state = now.state;
    const OrderRules& rules = now.level.orders;
    if (std::ranges::count(state.orders, 0, &Order::banquet) >= rules.max) {
        state.next_order_at = state.tick + full_rail_retry_ticks;
        return;
    }
    Random random(state.seed, "order", state.orders_added + 1);
    const RecipeId recipe = rules.menu[random.below(rules.menu.size())];
    const Tick interval = random.between(rules.min_interval_ticks, rules.max_interval_ticks);
    const int pace = std::max(25, 100 - state.shift.step * now.level.shift.haste_percent);
    state.next_order_at = state.tick + percent_of(interval, pace);
    place_order(now, recipe, percent_of(rules.deadline_ticks, state.tuning.deadline_percent), false);
}

inline void run_orders(Substep now) {
    expire_orders(now);
    if (now.state.tick >= now.state.next_order_at) {
        add_order(now);
    }
    now.wake_at(now.state.next_order_at);
    for (const Order& order : now.state.orders) {
        now.wake_at(order.expires_at);
    }
}

}  // namespace undercooked::rules
