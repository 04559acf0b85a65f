// The serve window takes a plated dish that somebody ordered.
#pragma once

#include "sim/kernel/rules/score.hpp"

namespace undercooked::rules {

/// The oldest order on the rail for the dish in the hand, else a banquet's, else the list's end.
inline Order* matching_order(const Use& use) {
    auto& orders = use.state.orders;
    Order* match = orders.end();
    for (Order& order : orders) {
        if (use.level.recipes[order.recipe].portions == use.hand.portions &&
            (match == orders.end() || order.banquet < match->banquet)) {
            match = &order;
        }
    }
    return match;
}

inline Denial window_refusal(const Use& use) {
    if (use.hand.empty()) {
        return Denial::nothing_here;
    }
    if (use.hand.quality_at(use.state.tick) == 0) {
        return Denial::burnt;
    }
    if (!use.hand.plated) {
        return Denial::no_target;
    }
    const auto& recipes = use.level.recipes;
    if (std::ranges::find(recipes, use.hand.portions, &Recipe::portions) == recipes.end()) {
        return Denial::incomplete;
    }
    if (use.state.orders.empty()) {
        return Denial::no_orders;
    }
    return matching_order(use) == use.state.orders.end() ? Denial::wrong_recipe : Denial::none;
}

inline void use_window(const Use& use) {
    Order* order = matching_order(use);
    use.emit({.points = reward_dish(use, *order),
              .type = EventType::served,
              .cook = use.seat,
              .fixture = use.id,
              .recipe = static_cast<RecipeId>(order->recipe)});
    use.write_off(use.hand, &Ledger::served);
    const bool ends_banquet =
        order->banquet == 1 && std::ranges::count(use.state.orders, 1, &Order::banquet) == 1;
    use.state.orders.erase(order);
    ++use.state.served;
    if (ends_banquet) {
        use.emit({.points = reward(use, use.level.shift.banquet_bonus),
                  .type = EventType::banquet_served,
                  .cook = use.seat});
    }
}

}  // namespace undercooked::rules
