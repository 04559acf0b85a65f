// A layout has a floor plan and a menu; the clock, the orders and the target are worked out from those.
#include "sim/content/import/importer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "sim/content/import/fitting.hpp"
#include "sim/content/level_file.hpp"
#include "sim/content/text.hpp"
#include "sim/plan/pace.hpp"

namespace undercooked {
namespace {

/// One of the layout's steps is 0.15 s.
constexpr int ticks_per_step = 3;
constexpr int imported_plates = 3;
constexpr int imported_rail = 4;

int rounded_within(double value, int least, int most) {
    return static_cast<int>(std::lround(std::clamp<double>(value, least, most)));
}

/// Such as `onion_tomato_tomato_soup`; `onion_soup` is a full pot of one kind.
std::string soup_id(const LayoutSoup& soup) {
    std::string id;
    const bool plain = soup.portions.size() == stove_portions &&
                       soup.portions.front().ingredient == soup.portions.back().ingredient;
    for (const LayoutPortion& portion : std::span(soup.portions).first(plain ? 1 : soup.portions.size())) {
        id += portion.ingredient + "_";
    }
    return (soup.portions.size() == 1 ? "small_" : "") + id + "soup";
}

std::optional<Portions> soup_portions(const LayoutSoup& soup) {
    Portions portions{};
    for (const LayoutPortion& portion : soup.portions) {
        const std::span shelves(layout_shelves);
        const auto shelf = std::ranges::find(shelves, portion.ingredient, &LayoutShelf::ingredient);
        if (shelf == shelves.end() || soup.portions.size() > stove_portions) {
            return std::nullopt;
        }
        add_portion(portions, {static_cast<ItemId>(shelf - shelves.begin()), Form::cooked});
    }
    return portions;
}

/// Puts the soups that this game can express into the level and on its menu, and gives them by `RecipeId`.
std::vector<LayoutSoup> offer_soups(const Layout& layout, LevelSpec& level, std::vector<std::string>& notes) {
    for (std::size_t item = 0; item < layout_shelves.size(); ++item) {
        level.items.push_back({.cook_ticks = 1});
    }
    std::vector<LayoutSoup> offered;
    for (const LayoutSoup& soup : layout.soups) {
        const std::optional<Portions> portions = soup_portions(soup);
        if (!portions) {
            notes.push_back(fmt::format("dropped {}: a soup is one to three portions from the shelves",
                                        in_quotes(soup_id(soup))));
            continue;
        }
        const int points = rounded_within(soup.value, 1, most_points);
        if (std::abs(points - soup.value) > 0.001) {
            notes.push_back(fmt::format("{} is worth {}, not {}", soup_id(soup), points, soup.value));
        }
        level.orders.menu.push_back(static_cast<RecipeId>(offered.size()));
        level.recipes.push_back({*portions, points});
        offered.push_back(soup);
    }
    return offered;
}

/// The book of the soups that stayed on the menu, which it renumbers.
RecipeBook soup_book(const std::vector<LayoutSoup>& soups, LevelSpec& level,
                     std::vector<std::string>& notes) {
    RecipeBook book;
    std::map<std::string_view, double> least_steps;
    const auto kept = std::exchange(level.orders.menu, {});
    for (std::size_t index = 0; index < soups.size(); ++index) {
        const std::string id = soup_id(soups[index]);
        if (!std::ranges::contains(kept, index)) {
            notes.push_back(fmt::format("dropped {}: this kitchen cannot make it", id));
            continue;
        }
        level.orders.menu.push_back(static_cast<RecipeId>(book.recipes.size()));
        book.recipes.push_back(level.recipes[index]);
        book.recipe_names.push_back({id, name_from_id(id)});
        for (const auto& [ingredient, steps] : soups[index].portions) {
            double& least = least_steps.emplace(ingredient, steps).first->second;
            least = std::min(least, steps);
        }
    }
    for (const LayoutShelf shelf : layout_shelves) {
        // One that no soup needs is never worth cooking; any time will do.
        const bool needed = least_steps.contains(shelf.ingredient);
        const double steps = needed ? least_steps[shelf.ingredient] : least_steps.begin()->second;
        const Tick ticks = rounded_within(steps * ticks_per_step, 1, longest_work_s * ticks_per_second);
        book.item_ids.emplace_back(shelf.ingredient);
        book.items.push_back({.cook_ticks = ticks});
        if (needed) {
            notes.push_back(fmt::format("{} cooks for {} s a portion", shelf.ingredient, seconds_of(ticks)));
        }
    }
    return book;
}

void set_pace(Level& level, std::vector<std::string>& notes) {
    // Cooks get in each other's way, so each adds less than the one before.
    constexpr PerCook<double> crew_rate{0.7, 1.0, 1.15, 1.25};
    const Pace pace = pace_of(level);
    const auto whole_seconds = [&](double dishes, int least_s) {
        return rounded_within(dishes * seconds_of(pace.dish_ticks), least_s, longest_time_s) *
               ticks_per_second;
    };
    level.time_ticks = whole_seconds(8, 120);
    level.orders.min_interval_ticks = whole_seconds(0.5, 4);
    level.orders.max_interval_ticks = whole_seconds(0.8, 6);
    level.orders.deadline_ticks = whole_seconds(4, 45);
    level.orders.max = imported_rail;
    level.orders.penalty = pace.dish_points / 4;
    level.plates = imported_plates;
    const double dishes = static_cast<double>(level.time_ticks) / pace.dish_ticks;
    for (std::size_t seat = 0; seat < max_cooks; ++seat) {
        const double rate = crew_rate.at(std::min(seat, level.starts.size() - 1));
        level.target_score.at(seat) = rounded_within(dishes * rate * pace.dish_points, 1, INT32_MAX / 4);
    }
    notes.push_back(fmt::format(
        "derived a clock of {} s, a deadline of {} s and a target of {} for the full crew",
        seconds_of(level.time_ticks), seconds_of(level.orders.deadline_ticks), level.target_score.back()));
}

std::string id_from_title(std::string_view title) {
    std::string id;
    for (const char32_t c : code_points(title).substr(0, longest_id)) {
        id += is_level_id(id + utf8(c)) ? utf8(c) : "_";
    }
    return id.empty() ? "imported" : id;
}

}  // namespace

Expected<Import> import_layout(std::string_view text, const std::string& file, std::string_view title) {
    Expected<Layout> layout = read_layout(text, file);
    if (!layout) {
        return std::unexpected(layout.error());
    }
    Import result{.notes = layout->notes};
    Kitchen& kitchen = result.kitchen;
    const std::vector<LayoutSoup> soups = offer_soups(*layout, kitchen.level, result.notes);
    const std::expected<Level, std::string> fitted = fit_layout(layout->rows, kitchen.level, result.notes);
    if (!fitted) {
        return std::unexpected(Error{layout->grid_place, "grid: " + fitted.error()});
    }
    kitchen.id = id_from_title(title);
    kitchen.name = name_from_id(kitchen.id);
    kitchen.level = *fitted;
    adopt_book(kitchen, soup_book(soups, kitchen.level, result.notes));
    set_pace(kitchen.level, result.notes);
    return result;
}

}  // namespace undercooked
