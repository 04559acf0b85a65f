// The dishes that the bot has set out to make. It finishes each even if its order expires, because
// starting over for every new order would finish nothing in a slow kitchen.
#pragma once

#include <optional>

#include "sim/bot/scene.hpp"
#include "sim/kernel/events.hpp"

namespace undercooked::bot {

struct Project {
    RecipeId recipe = 0;
    FixtureId prep = no_fixture;
};

/// Oldest first, which is also their priority.
using Projects = FixedVector<Project, max_cooks>;

/// The live orders that nothing is under way for yet.
class OpenOrders {
public:
    explicit OpenOrders(const Scene& scene) : level_(scene.level), orders_(scene.state->orders) {}

    /// Strikes off the oldest order for these portions, if there is one.
    bool claim(const Portions& dish);
    /// The oldest order with a fair part of its time left, or else the newest; null if there is none.
    [[nodiscard]] const Order* next(Tick now) const;

private:
    const Level& level_;
    FixedVector<Order, max_live_orders> orders_;
};

/// The portions of `whole` that are not in `part`, or nothing if `part` has one too many.
std::optional<Portions> without(const Portions& whole, const Portions& part);

/// Drops the project that this `plated` event completed, if it completed one.
void finish_project(const Scene& scene, Projects& projects, const Event& plated);

/// Starts projects for the orders that the present ones do not cover, while there are cooks for them.
void start_projects(Scene& scene, Projects& projects, OpenOrders orders);

}  // namespace undercooked::bot
