#include "sim/plan/pace.hpp"

#include "sim/plan/route.hpp"

namespace undercooked {

Pace pace_of(const Level& level) {
    // A newcomer takes more than a second to line up with a fixture and press.
    constexpr Tick ticks_per_stop = 25;
    const Access access(level, static_cast<int>(level.starts.size()));
    int stops = 0;
    int carried_tiles = 0;
    int work_ticks = 0;
    int points = 0;
    for (const RecipeId id : level.orders.menu) {
        const Recipe& recipe = level.recipes[id];
        // Cooked portions go on from the stove together.
        std::vector<FixtureKind> last_leg{FixtureKind::prep, FixtureKind::serve};
        for (const Portion portion : used(recipe.portions)) {
            const Item item = level.items[portion.item];
            std::vector<FixtureKind> kinds = stations_for(level, portion);
            kinds.insert(kinds.begin(), FixtureKind::spawn_shelf);
            if (portion.form == Form::cooked) {
                last_leg = {FixtureKind::stove, FixtureKind::prep, FixtureKind::serve};
                work_ticks += item.cook_ticks;
            } else {
                kinds.push_back(FixtureKind::prep);
            }
            work_ticks += portion.form == Form::raw ? 0 : item.chop_ticks;
            stops += static_cast<int>(kinds.size());
            carried_tiles += steps_through(level, access, kinds, portion.item);
        }
        stops += static_cast<int>(last_leg.size()) + 1;  // And the sink, for its plate.
        carried_tiles += steps_through(level, access, last_leg);
        points += recipe.base_score;
    }
    const int dishes = static_cast<int>(level.orders.menu.size());
    // Whoever carries food somewhere walks back for more.
    const int walk_ticks = 2 * carried_tiles * tile_size / level.tuning.top_speed;
    return {carried_tiles / dishes, stops / dishes,
            (stops * ticks_per_stop + walk_ticks + work_ticks) / dishes, points / dishes};
}

}  // namespace undercooked
