// sim/plan decides what can be done; this file works out what to tell the author when it cannot.
#include "sim/content/playability.hpp"

#include <fmt/core.h>

#include <set>

#include "sim/content/text.hpp"
#include "sim/plan/flow.hpp"
#include "sim/plan/route.hpp"

namespace undercooked {
namespace {

/// A longer wait for a gate is no longer a hazard but a wall.
constexpr Tick longest_closure_ticks = 30 * ticks_per_second;

struct Obstacle {
    std::string cause;
    std::optional<Cell> cell;
};

/// Why nobody can use a fixture of this kind, and with `item` a shelf of that ingredient, if nobody can.
std::optional<Obstacle> lacking(const Kitchen& kitchen, const Access& access, FixtureKind kind,
                                ItemId item = 0) {
    const bool shelf = kind == FixtureKind::spawn_shelf;
    const std::string name =
        shelf ? "spawn_shelf of " + in_quotes(kitchen.item_ids[item]) : std::string(name_of(kind));
    Obstacle obstacle{"the kitchen has no " + name, {}};
    for (const FixtureSpec& fixture : kitchen.level.fixtures) {
        if (fixture.kind == kind && (!shelf || fixture.item == item)) {
            if (access.users(kitchen.level.tile(fixture.cell).fixture) != 0) {
                return std::nullopt;
            }
            obstacle = {"no cook can reach a " + name, fixture.cell};
        }
    }
    return obstacle;
}

std::optional<Obstacle> portion_obstacle(const Kitchen& kitchen, const Access& access, Portion portion) {
    const Item item = kitchen.level.items[portion.item];
    std::optional<Obstacle> obstacle = lacking(kitchen, access, FixtureKind::spawn_shelf, portion.item);
    if (!obstacle && portion.form != Form::raw && item.chop_ticks > 0) {
        obstacle = lacking(kitchen, access, FixtureKind::chop_board);
    }
    return !obstacle && portion.form == Form::cooked ? lacking(kitchen, access, FixtureKind::stove)
                                                     : obstacle;
}

std::optional<Obstacle> recipe_obstacle(const Kitchen& kitchen, const Access& access, const Recipe& recipe) {
    for (const Portion portion : used(recipe.portions)) {
        if (std::optional<Obstacle> obstacle = portion_obstacle(kitchen, access, portion)) {
            return obstacle;
        }
    }
    for (const FixtureKind kind : {FixtureKind::prep, FixtureKind::serve}) {
        if (std::optional<Obstacle> obstacle = lacking(kitchen, access, kind)) {
            return obstacle;
        }
    }
    const Cell prep = kitchen.level.fixtures[access.all(FixtureKind::prep).front()].cell;
    if (!can_make(kitchen.level, access, recipe)) {
        return Obstacle{"its parts cannot all be brought to one prep and on to a window, even over counters",
                        prep};
    }
    if (!stays_fresh(kitchen.level, access, recipe)) {
        return Obstacle{"it would spoil before the window; shorten chop_s, or bring the stations closer",
                        prep};
    }
    return std::nullopt;
}

}  // namespace

void review_playability(const Kitchen& kitchen, Value level, Review& review) {
    const Level& plan = kitchen.level;
    if (level.failed() || plan.starts.empty()) {
        return;
    }
    const std::vector<Value> rows = level["grid"].items();
    const auto breach = [&](Rule rule, const std::string& message, std::optional<Cell> cell) {
        // What is missing has no tile of its own, so the first cook stands for those who miss it.
        const Cell tile = cell.value_or(plan.starts[0]);
        review.breach(rule, rows[tile.y], tile, message);
    };
    const int crew = static_cast<int>(plan.starts.size());
    const Access access(plan, crew);
    for (const RecipeId recipe : std::set(plan.orders.menu.begin(), plan.orders.menu.end())) {
        if (const std::optional<Obstacle> obstacle = recipe_obstacle(kitchen, access, plan.recipes[recipe])) {
            breach(Rule::recipes,
                   in_quotes(kitchen.recipe_names[recipe].id) + " cannot be made: " + obstacle->cause,
                   obstacle->cell);
        }
    }
    // A smaller crew leaves each cook at least as much room, so what holds here holds for it.
    for (int seat = 0; seat < crew; ++seat) {
        if ((access.users(FixtureKind::trash) & seat_bit(seat)) == 0) {
            breach(Rule::trash, fmt::format("the cook at start {} cannot reach a trash", seat + 1),
                   plan.starts[seat]);
        }
    }
    if (const std::optional<Obstacle> obstacle = lacking(kitchen, access, FixtureKind::sink)) {
        breach(Rule::sink, "plates cannot be washed: " + obstacle->cause, obstacle->cell);
    }
    for (const FixtureId stove : plan.stoves) {
        if (plan.hazards.throwing && access.users(stove) == 0) {
            breach(Rule::stoves, "food can be thrown onto this stove, and no cook can reach it to wash it",
                   plan.fixtures[stove].cell);
        }
    }
    for (const Gate& gate : plan.gates) {
        if (gate.schedule.closed_ticks > longest_closure_ticks) {
            breach(Rule::gates,
                   fmt::format("this gate stays closed for more than {} seconds",
                               seconds_of(longest_closure_ticks)),
                   gate.cell);
        }
    }
}

}  // namespace undercooked
