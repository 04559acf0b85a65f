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
        orders.erase(order);
    }
}

inline void add_order(Substep now) {
    State& state = now.state;
    const OrderRules& rules = now.level.orders;
    if (std::ssize(state.orders) >= rules.max) {
        state.next_order_at = state.tick + full_rail_retry_ticks;
        return;
    }
    Random random(state.seed, "order", ++state.orders_added);
    const RecipeId recipe = rules.menu[random.below(rules.menu.size())];
    state.orders.push_back({.number = state.orders_added,
                            .added_at = state.tick,
                            .expires_at = state.tick + rules.deadline_ticks,
                            .recipe = recipe});
    state.next_order_at = state.tick + random.between(rules.min_interval_ticks, rules.max_interval_ticks);
    now.emit({.type = EventType::order_added, .recipe = recipe});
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
