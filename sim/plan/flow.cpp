#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

Leg leg_to(const Access& access, FixtureKind station, Seats onward) {
    return {station, onward, access.passes_to(access.feeders(station, onward))};
}

bool can_supply(const Level& level, const Access& access, Portion portion, FixtureId prep) {
    const Seats carriers =
        with_a_way(leg_toward(level, access, {portion.item, Form::raw}, portion.form, prep).passes);
    return std::ranges::any_of(access.all(FixtureKind::spawn_shelf), [&](FixtureId shelf) {
        return level.fixtures[shelf].item == portion.item && (access.users(shelf) & carriers) != 0;
    });
}

bool can_run(const Level& level, int crew) {
    const Access access(level, crew);
    // Food can be thrown onto a stove that nobody could then wash.
    const bool stray_stove =
        level.hazards.throwing && access.all(FixtureKind::stove).size() < level.stoves.size();
    return access.users(FixtureKind::sink) != 0 && !stray_stove &&
           std::ranges::all_of(level.orders.menu, [&](RecipeId recipe) {
               return can_make(level, access, level.recipes[recipe]);
           });
}

}  // namespace

Leg leg_toward(const Level& level, const Access& access, Portion portion, Form wanted, FixtureId prep) {
    if (portion.form == wanted) {
        return {FixtureKind::prep, access.users(prep), access.passes_to(access.users(prep))};
    }
    const Form next = next_form(level.items[portion.item], portion.form);
    if (next == Form::none) {
        return {};
    }
    const Leg after = leg_toward(level, access, {portion.item, next}, wanted, prep);
    return leg_to(access, next == Form::chopped ? FixtureKind::chop_board : FixtureKind::stove,
                  with_a_way(after.passes));
}

Leg leg_to_window(const Access& access) {
    return leg_to(access, FixtureKind::serve, first_seats(max_cooks));
}

bool can_make_at(const Level& level, const Access& access, const Recipe& recipe, FixtureId prep) {
    return (access.users(prep) & with_a_way(leg_to_window(access).passes)) != 0 &&
           std::ranges::all_of(used(recipe.portions),
                               [&](Portion portion) { return can_supply(level, access, portion, prep); });
}

bool can_make(const Level& level, const Access& access, const Recipe& recipe) {
    return std::ranges::any_of(access.all(FixtureKind::prep),
                               [&](FixtureId prep) { return can_make_at(level, access, recipe, prep); });
}

int smallest_crew(const Level& level) {
    int smallest = 0;
    for (int crew = static_cast<int>(level.starts.size()); crew > 0 && can_run(level, crew); --crew) {
        smallest = crew;
    }
    return smallest;
}

}  // namespace undercooked
