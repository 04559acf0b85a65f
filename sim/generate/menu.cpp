// Invents what a kitchen cooks, and how fast.
#include <algorithm>

#include "sim/generate/draws.hpp"
#include "sim/generate/generate.hpp"

namespace undercooked {
namespace {

/// The least and the most, in ticks.
using Span = std::pair<Tick, Tick>;

struct Times {
    Span chop;
    Span cook;
    Span interval;
    Span deadline;
    Span clock;
};

/// By `Pace`. Food decays on a board, so a longer chop could leave too little for the way to the window.
constexpr std::array<Times, 4> times_by_pace{{
    {.chop{1, 4}, .cook{1, 12}, .interval{1, 60}, .deadline{200, 300}, .clock{200, 1000}},
    {.chop{2, 15}, .cook{5, 40}, .interval{20, 200}, .deadline{200, 600}, .clock{500, 1500}},
    {.chop{15, 40}, .cook{40, 100}, .interval{150, 400}, .deadline{800, 1600}, .clock{1600, 3000}},
    {.chop{1, 150}, .cook{1, 400}, .interval{1, 900}, .deadline{200, 40'000}, .clock{25, 4000}},
}};

Item invent_item(const Times& times, auto& ticks_in, Random& random) {
    return {.chop_ticks = one_in(random, 2) ? ticks_in(times.chop) : 0,
            .cook_ticks = one_in(random, 3) ? 0 : ticks_in(times.cook)};
}

/// Mostly the item's last form, so that the stations have work.
Form invent_form(const Item& item, Random& random) {
    if (item.cook_ticks > 0 && !one_in(random, 4)) {
        return Form::cooked;
    }
    return item.chop_ticks > 0 && !one_in(random, 4) ? Form::chopped : Form::raw;
}

void invent_recipes(Kitchen& kitchen, Random& random) {
    LevelSpec& level = kitchen.level;
    for (int tries = random.between(1, 4); tries > 0; --tries) {
        Recipe recipe{.base_score = one_in(random, 10) ? any_of(random, {1, 10'000}) : random.between(5, 60)};
        for (int parts = weighted(random, {9, 5, 2, 2}); parts >= 0; --parts) {
            const auto item = static_cast<ItemId>(random.below(level.items.size()));
            add_portion(recipe.portions, {item, invent_form(level.items[item], random)});
        }
        if (!std::ranges::contains(level.recipes, recipe.portions, &Recipe::portions)) {
            level.recipes.push_back(recipe);
            const std::string number = std::to_string(level.recipes.size());
            kitchen.recipe_names.push_back({"dish_" + number, "Dish " + number});
        }
    }
    // Now and then the last is known to the window, and never ordered.
    const bool off_menu = level.recipes.size() > 1 && one_in(random, 4);
    for (RecipeId recipe = 0; recipe < static_cast<RecipeId>(level.recipes.size() - (off_menu ? 1 : 0));
         ++recipe) {
        level.orders.menu.push_back(recipe);
    }
}

}  // namespace

Kitchen invent_menu(Pace pace, Random& random) {
    const Times& times = times_by_pace[static_cast<std::size_t>(pace)];
    const auto ticks_in = [&](Span span) {
        return pace == Pace::extreme && !one_in(random, 3) ? any_of(random, {span.first, span.second})
                                                           : random.between(span.first, span.second);
    };
    Kitchen kitchen;
    LevelSpec& level = kitchen.level;
    for (int more = weighted(random, {4, 4, 2}); more >= 0; --more) {
        level.items.push_back(invent_item(times, ticks_in, random));
        kitchen.item_ids.push_back("item_" + std::to_string(level.items.size()));
    }
    invent_recipes(kitchen, random);

    OrderRules& orders = level.orders;
    const Tick interval = ticks_in(times.interval);
    orders.min_interval_ticks = interval;
    orders.max_interval_ticks = one_in(random, 3) ? interval : interval + random.below(interval + 1);
    orders.deadline_ticks = ticks_in(times.deadline);
    orders.max = random.between(1, max_orders);
    orders.penalty = any_of(random, {0, 1, 10, 50});
    level.time_ticks = ticks_in(times.clock);
    level.plates = 1 + weighted(random, {3, 2, 1, 1});
    const int dishes_to_win = one_in(random, 2) ? 1000 : random.between(1, any_of(random, {3, 12}));
    level.target_score.fill(level.recipes[0].base_score * dishes_to_win);
    return kitchen;
}

}  // namespace undercooked
