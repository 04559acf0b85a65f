// Written levels are meant to be edited, so they are laid out as the shipped ones are.
#include <fmt/format.h>

#include <algorithm>

#include "sim/content/hazard_file.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/lettering.hpp"
#include "sim/content/level_file.hpp"
#include "sim/content/shift_file.hpp"
#include "sim/content/tuning_file.hpp"

namespace undercooked {

static std::string orders_json(const Kitchen& kitchen) {
    const OrderRules& rules = kitchen.level.orders;
    std::vector<std::string> menu;
    for (const RecipeId recipe : rules.menu) {
        menu.push_back(json_string(kitchen.recipe_names[recipe].id));
    }
    JsonObject orders;
    orders.raw("recipes", json_list(menu))
        .raw("interval_s", interval_json(rules.min_interval_ticks, rules.max_interval_ticks))
        .number("deadline_s", seconds_of(rules.deadline_ticks))
        .number("max", rules.max)
        .number("penalty", rules.penalty);
    return orders.line();
}

/// Leaves out the last targets where reading would fill them in again.
static std::string targets_json(const LevelSpec& level) {
    std::span<const std::int32_t> targets = level.target_score;
    if (std::ranges::count(targets, targets[0]) == max_cooks) {
        return std::to_string(targets[0]);
    }
    while (targets.size() > level.starts.size() &&
           (targets.back() == targets[targets.size() - 2] || targets.back() == 0)) {
        targets = targets.first(targets.size() - 1);
    }
    return fmt::format("[{}]", fmt::join(targets, ", "));
}

std::string level_json(const Kitchen& kitchen, Book book) {
    const Level& level = kitchen.level;
    const Lettering lettering = letter_grid(kitchen);
    std::vector<std::string> rows = with_starts(lettering.rows, level);
    std::ranges::transform(rows, rows.begin(), json_string);

    JsonObject object;
    object.number("format", file_format).text("id", kitchen.id).text("name", kitchen.name);
    if (!kitchen.blurb.empty()) {
        object.text("blurb", kitchen.blurb);
    }
    object.number("difficulty", kitchen.difficulty)
        .number("time_s", seconds_of(level.time_ticks))
        .raw("target_score", targets_json(level))
        .number("plates", level.plates)
        .raw("grid", json_lines(rows));
    for (const auto& [key, json] : {std::pair{"legend", legend_json(lettering.legend, kitchen.item_ids)},
                                    {"orders", orders_json(kitchen)},
                                    {"hazards", hazards_json(level.hazards)},
                                    {"tuning", tuning_json(level.tuning)},
                                    {"shift", level.shift.endless() ? shift_json(kitchen) : ""}}) {
        if (!json.empty()) {
            object.raw(key, json);
        }
    }
    if (book == Book::own) {
        object.raw("recipes", book_json(book_of(kitchen)));
    }
    return object.lines();
}

}  // namespace undercooked
