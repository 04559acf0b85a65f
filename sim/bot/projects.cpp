#include "sim/bot/projects.hpp"

namespace undercooked::bot {
namespace {

/// Lower is better: a prep of its own, with a pile that helps, near the cooks.
int prep_cost(Scene& scene, const Projects& projects, const Recipe& recipe, FixtureId prep) {
    const Food& pile = scene.fixture(prep).food;
    const bool helps = scene.usable(pile) && without(recipe.portions, pile.portions);
    int nearest = Floor::unreachable;
    for (const Node node : scene.nodes) {
        nearest = std::min(nearest, scene.steps(node, prep));
    }
    const int queued = static_cast<int>(std::ranges::count(projects, prep, &Project::prep));
    return 40 * queued + (helps ? -20 : 10) * count_of(pile.portions) + nearest;
}

FixtureId choose_prep(Scene& scene, const Projects& projects, const Recipe& recipe) {
    FixtureId best = no_fixture;
    int best_cost = 0;
    for (const FixtureId prep : scene.access.all(FixtureKind::prep)) {
        const int cost = prep_cost(scene, projects, recipe, prep);
        if ((best == no_fixture || cost < best_cost) &&
            can_make_at(scene.level, scene.access, recipe, prep)) {
            best = prep;
            best_cost = cost;
        }
    }
    return best;
}

}  // namespace

bool OpenOrders::claim(const Portions& dish) {
    Order* order = std::ranges::find(orders_, dish,
                                     [&](const Order& live) { return level_.recipes[live.recipe].portions; });
    if (order == orders_.end()) {
        return false;
    }
    orders_.erase(order);
    return true;
}

const Order* OpenOrders::next(Tick now) const {
    for (const Order& order : orders_) {
        if (4 * (order.expires_at - now) >= order.expires_at - order.added_at ||
            &order == orders_.end() - 1) {
            return &order;
        }
    }
    return nullptr;
}

std::optional<Portions> without(const Portions& whole, const Portions& part) {
    Portions rest{};
    int kept = 0;
    int matched = 0;
    for (const Portion portion : whole) {
        if (matched < max_portions && portion == part[matched]) {
            ++matched;
        } else {
            rest[kept++] = portion;
        }
    }
    if (matched < max_portions && part[matched].form != Form::none) {
        return std::nullopt;
    }
    return rest;
}

void finish_project(const Scene& scene, Projects& projects, const Event& plated) {
    const Food& dish = scene.hand(plated.cook);
    Project* project = std::ranges::find(projects, plated.fixture, &Project::prep);
    if (project != projects.end() && scene.usable(dish) &&
        dish.portions == scene.level.recipes[project->recipe].portions) {
        projects.erase(project);
    }
}

void start_projects(Scene& scene, Projects& projects, OpenOrders orders) {
    for (const Project& project : projects) {
        orders.claim(scene.level.recipes[project.recipe].portions);
    }
    // A second dish for each prep keeps the stations busy; more would only clutter the counters.
    const std::size_t most = std::min<std::size_t>(std::max<int>(2, scene.state->crew),
                                                   2 * scene.access.all(FixtureKind::prep).size());
    while (projects.size() < most) {
        const Order* order = orders.next(scene.state->tick);
        if (order == nullptr) {
            return;
        }
        const auto recipe = static_cast<RecipeId>(order->recipe);
        orders.claim(scene.level.recipes[recipe].portions);
        if (const FixtureId prep = choose_prep(scene, projects, scene.level.recipes[recipe]);
            prep != no_fixture) {
            projects.push_back({recipe, prep});
        }
    }
}

}  // namespace undercooked::bot
