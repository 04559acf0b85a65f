// The serve window takes a plated dish that somebody ordered.
#pragma once

#include "sim/kernel/rules/score.hpp"

namespace undercooked::rules {

/// The oldest order for the dish in the hand, or the rail's end.
inline Order* matching_order(const Use& use) {
    return std::ranges::find(use.state.orders, use.hand.portions,
                             [&](const Order& order) { return use.level.recipes[order.recipe].portions; });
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
    use.state.orders.erase(order);
    ++use.state.served;
}

}  // namespace undercooked::rules
