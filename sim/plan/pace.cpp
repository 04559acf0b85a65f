#include "sim/plan/pace.hpp"

#include <map>

#include "sim/plan/floor.hpp"

namespace undercooked {

static int longest_first_walk(const Level& level) {
    Floor floor(level);
    int longest = 0;
    for (const Cell start : level.starts) {
        std::map<std::pair<FixtureKind, ItemId>, int> nearest;
        for (FixtureId id = 0; id < level.fixtures.size(); ++id) {
            const FixtureSpec& fixture = level.fixtures[id];
            if (fixture.kind == FixtureKind::counter || fixture.kind == FixtureKind::trash) {
                continue;
            }
            if (const int steps = floor.steps_to(id)[floor.at(start)]; steps < Floor::unreachable) {
                int& least = nearest.emplace(std::pair(fixture.kind, fixture.item), steps).first->second;
                least = std::min(least, steps);
            }
        }
        for (const auto& [kind, steps] : nearest) {
            longest = std::max(longest, steps);
        }
    }
    return longest;
}

Pace pace_of(const Level& level) {
    // A newcomer takes about a second to line up with a fixture and press.
    constexpr Tick ticks_per_stop = ticks_per_second;
    int stops = 0;
    int work_ticks = 0;
    int points = 0;
    for (const RecipeId id : level.orders.menu) {
        const Recipe& recipe = level.recipes[id];
        stops += 3;  // The stove or the prep again, the window, and the sink for its plate.
        points += recipe.base_score;
        for (const Portion portion : used(recipe.portions)) {
            const Item item = level.items[portion.item];
            const Tick chop_ticks = portion.form == Form::raw ? 0 : item.chop_ticks;
            stops += chop_ticks > 0 ? 3 : 2;
            work_ticks += chop_ticks + (portion.form == Form::cooked ? item.cook_ticks : 0);
        }
    }
    const int dishes = static_cast<int>(level.orders.menu.size());
    const int walk = longest_first_walk(level);
    // The mean leg is about half of the longest.
    const Tick leg_ticks = ticks_per_stop + walk * tile_size / (2 * level.tuning.top_speed);
    return {walk, stops / dishes, (stops * leg_ticks + work_ticks) / dishes, points / dishes};
}

}  // namespace undercooked
