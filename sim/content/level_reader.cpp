// Reading and validating are one pass, so each breach has the place of the value at fault.
#include <fmt/core.h>

#include <algorithm>

#include "sim/content/endless.hpp"
#include "sim/content/grid_reader.hpp"
#include "sim/content/hazard_file.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/level_file.hpp"
#include "sim/content/playability.hpp"
#include "sim/content/shift_file.hpp"
#include "sim/content/text.hpp"
#include "sim/content/tuning_file.hpp"

namespace undercooked {
namespace {

constexpr std::size_t longest_blurb = 1000;
constexpr int hardest = 10;
constexpr int most_plates = 1000;
constexpr int highest_target = 1'000'000'000;

PerCook<std::int32_t> review_targets(Value targets, std::size_t crew, Review& review) {
    PerCook<std::int32_t> result{};
    if (!targets.is(ValueKind::array)) {
        result.fill(review.integer(targets, 1, highest_target));
        return result;
    }
    const std::vector<Value> each = targets.items();
    if (each.size() < crew || each.size() > max_cooks) {
        review.breach(
            Rule::ranges, targets,
            fmt::format("has {} numbers; give one for each crew from 1 to {}, or one number for all",
                        each.size(), crew));
    }
    for (std::size_t index = 0; index < std::min(each.size(), result.size()); ++index) {
        std::fill(result.begin() + index, result.end(), review.integer(each[index], 1, highest_target));
    }
    return result;
}

OrderRules review_orders(Value orders, const RecipeBook& book, Review& review) {
    orders.with_keys({"recipes", "interval_s", "deadline_s", "max", "penalty"});
    std::vector<std::string> ids;
    for (const RecipeName& recipe : book.recipe_names) {
        ids.push_back(recipe.id);
    }
    OrderRules rules;
    for (const Value entry : review.list(orders["recipes"], 1, max_recipes, "recipes")) {
        if (const std::optional<RecipeId> recipe = review.reference(entry, ids, "recipe")) {
            rules.menu.push_back(*recipe);
        }
    }
    std::tie(rules.min_interval_ticks, rules.max_interval_ticks) = review.interval(orders["interval_s"]);
    rules.deadline_ticks = review.ticks(orders["deadline_s"], longest_time_s);
    rules.max = review.integer(orders["max"], 1, max_orders);
    rules.penalty = review.integer(orders["penalty"], 0, most_points);
    return rules;
}

}  // namespace

bool is_level_id(std::string_view id) {
    const auto allowed = [](char32_t c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
               c == '-' || c == '.' || c > 0xa0;
    };
    const std::u32string characters = code_points(id);
    return !id.empty() && characters.size() <= longest_id && id[0] != '-' && id[0] != '.' &&
           std::ranges::all_of(characters, allowed) && printable(id) == id;
}

Kitchen review_level_form(Value level, bool embedded, const RecipeBook& shared, Review& review) {
    require_format(level, embedded);
    level.with_keys({"$schema", "format", "id", "name", "blurb", "difficulty", "time_s", "target_score",
                     "plates", "grid", "legend", "orders", "hazards", "shift", "tuning", "recipes"});
    Kitchen kitchen;
    kitchen.id = level["id"].string();
    const std::optional<SeededId> seeded = level.find("shift") ? split_seeded_id(kitchen.id) : std::nullopt;
    if (!is_level_id(seeded ? seeded->level : kitchen.id)) {
        review.breach(Rule::ranges, level["id"], std::string(level_id_rule));
    }
    kitchen.name = review.text(level["name"], 1, longest_name);
    kitchen.blurb = review.text(level.find("blurb"), 0, longest_blurb);
    if (const Value difficulty = level.find("difficulty")) {
        kitchen.difficulty = review.integer(difficulty, 1, hardest);
    }
    const Value own = level.find("recipes");
    const RecipeBook book = own ? review_book(own, true, review) : shared;

    LevelSpec& spec = kitchen.level;
    spec.time_ticks = review.ticks(level["time_s"], longest_time_s);
    spec.plates = review.integer(level["plates"], 1, most_plates);
    spec.tuning = review_tuning(level.find("tuning"), review);
    spec.hazards = review_hazards(level.find("hazards"), review);
    review_shift(level.find("shift"), kitchen, review);
    const Legend legend = review_legend(level.find("legend"), book.item_ids, spec.hazards, review);
    review_grid(level["grid"], legend, spec, review);
    spec.target_score =
        review_targets(level["target_score"], std::max<std::size_t>(spec.starts.size(), 1), review);
    spec.orders = review_orders(level["orders"], book, review);
    if (!adopt_book(kitchen, book)) {
        review.breach(
            Rule::ranges, level["grid"],
            fmt::format("its shelves and menu bring in more than the limit of {} ingredients or {} recipes",
                        max_items, max_recipes));
    }
    review_portals(level["grid"], kitchen.level, review);
    review_highest_score(level.find("shift"), spec, review);
    return kitchen;
}

Kitchen review_level(Value level, const RecipeBook& shared, Review& review) {
    Kitchen kitchen = review_level_form(level, false, shared, review);
    review_playability(kitchen, level, review);
    return kitchen;
}

Expected<std::shared_ptr<const Kitchen>> read_level(std::string_view text, const std::string& file,
                                                    const RecipeBook& shared) {
    return parse_json(text, file).and_then([&](Document&& document) {
        Review review;
        return review.finish(document,
                             std::make_shared<const Kitchen>(review_level(document.root(), shared, review)));
    });
}

}  // namespace undercooked
