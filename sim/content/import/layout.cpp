// The format has had two generations of keys for its menu, and three ways to give values and times.
#include "sim/content/import/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "sim/content/encoding.hpp"
#include "sim/content/import/python_reader.hpp"
#include "sim/content/text.hpp"
#include "sim/kernel/tuning.hpp"

namespace undercooked {
namespace {

using Ingredients = std::vector<std::string>;

constexpr double default_figure = 20;
constexpr std::size_t most_layout_orders = 1000;

constexpr std::array<std::string_view, 13> used_layout_keys{
    "grid",        "start_all_orders", "start_order_list", "num_items_for_soup", "max_num_ingredients",
    "onion_value", "tomato_value",     "recipe_values",    "delivery_reward",    "onion_time",
    "tomato_time", "recipe_times",     "cook_time"};

/// A setting, where `None` says the same as leaving it out.
std::optional<Value> setting(Value root, std::string_view key) {
    const Value value = root.find(key);
    return value && !value.is(ValueKind::null) ? std::optional(value) : std::nullopt;
}

std::vector<std::string> stripped_rows(std::string_view text) {
    std::vector<std::string> rows;
    while (!text.empty() && rows.size() <= max_side) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const std::size_t first = line.find_first_not_of(" \t"); first != std::string_view::npos) {
            rows.emplace_back(line.substr(first, line.find_last_not_of(" \t") + 1 - first));
        }
    }
    return rows;
}

std::vector<std::string> read_layout_grid(Value grid) {
    std::u32string drawing = code_points(grid.string());
    std::ranges::replace(drawing, code_points(no_break_space)[0], U' ');
    std::vector<std::string> rows = stripped_rows(utf8(drawing));
    std::set<char> starts;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string& row = rows[y];
        if (const std::size_t x = row.find_first_not_of("X OTPDS123456789"); x != std::string::npos) {
            grid.fail(fmt::format(
                "row {}, column {}: unknown tile {}; a layout has X, O, T, P, D, S, spaces and 1 to 9", y + 1,
                x + 1, in_quotes(utf8(code_points(row.substr(x, 4)).front()))));
        } else if (rows.size() > max_side || row.size() > max_side) {
            grid.fail(fmt::format("is larger than the limit of {0} by {0} tiles", max_side));
        } else if (row.size() != rows[0].size()) {
            grid.fail(
                fmt::format("row {} has {} tiles, but row 1 has {}", y + 1, row.size(), rows[0].size()));
        }
        for (std::size_t x = 0; x < row.size() && !grid.failed(); ++x) {
            if (row[x] >= '1' && row[x] <= '9' && !starts.insert(row[x]).second) {
                grid.fail(fmt::format("row {}, column {}: start {} appears twice", y + 1, x + 1, row[x]));
            }
        }
    }
    if (starts.empty()) {
        grid.fail("has no start; mark one with 1");
    }
    return rows;
}

Ingredients read_layout_order(Value order, std::vector<std::string>& notes) {
    // Published layouts misspell this key. With no other beside it, there is no doubt what it means.
    const std::vector<Member> members = order.all_members();
    const bool misspelt = members.size() == 1 && !order.find("ingredients");
    if (misspelt) {
        notes.push_back(fmt::format("read {} as \"ingredients\" in {}", in_quotes(members[0].key.string()),
                                    order.path()));
    }
    const Value list = misspelt ? members[0].value : order["ingredients"];
    Ingredients ingredients;
    for (const Value name : list.items()) {
        ingredients.emplace_back(name.string());
    }
    if (ingredients.empty()) {
        list.fail("a soup needs at least one ingredient");
    }
    std::ranges::sort(ingredients);
    return ingredients;
}

/// The first generation knew only full pots of one ingredient, and listed orders by its name or "any".
std::vector<Ingredients> plain_soups(Value root, std::size_t size) {
    std::array<std::string_view, 3> names{"any", layout_shelves[0].ingredient, layout_shelves[1].ingredient};
    std::set<std::string_view> wanted;
    if (const std::optional<Value> list = setting(root, "start_order_list")) {
        for (const Value order : list->items()) {
            wanted.insert(names.at(order.one_of(names)));
        }
    }
    std::vector<Ingredients> soups;
    for (const LayoutShelf shelf : layout_shelves) {
        if (wanted.empty() || wanted.contains("any") || wanted.contains(shelf.ingredient)) {
            soups.emplace_back(size, std::string(shelf.ingredient));
        }
    }
    return soups;
}

std::vector<Ingredients> every_soup(std::size_t largest) {
    std::vector<Ingredients> soups;
    for (std::size_t size = 1; size <= largest; ++size) {
        for (std::size_t seconds = 0; seconds <= size; ++seconds) {
            Ingredients& soup = soups.emplace_back(size - seconds, std::string(layout_shelves[0].ingredient));
            soup.insert(soup.end(), seconds, std::string(layout_shelves[1].ingredient));
        }
    }
    return soups;
}

std::vector<Ingredients> read_layout_menu(Value root, std::vector<std::string>& notes) {
    const std::optional<Value> orders = setting(root, "start_all_orders");
    if (orders && !orders->items().empty()) {
        if (orders->items().size() > most_layout_orders) {
            orders->fail(fmt::format("is longer than the limit of {} soups", most_layout_orders));
            return {};
        }
        std::vector<Ingredients> soups;
        for (const Value order : orders->items()) {
            soups.push_back(read_layout_order(order, notes));
        }
        return soups;
    }
    const std::optional<Value> full_pot = setting(root, "num_items_for_soup");
    const std::optional<Value> largest = full_pot ? full_pot : setting(root, "max_num_ingredients");
    const std::int64_t given = largest ? largest->integer(1, 1000) : stove_portions;
    if (given > stove_portions) {
        notes.push_back(
            fmt::format("cut soups from {} portions to the {} that a stove holds", given, stove_portions));
    }
    const auto size = static_cast<std::size_t>(std::min<std::int64_t>(given, stove_portions));
    return !orders && (full_pot || root.find("start_order_list")) ? plain_soups(root, size)
                                                                  : every_soup(size);
}

/// Values, or times: one figure for all soups, a list with one for each, or one for each ingredient.
class Figures {
public:
    Figures(Value root, std::string_view flat_key, const std::string& noun, std::size_t soups)
        : root_(root), noun_(noun), flat_(setting(root, flat_key)) {
        if (const std::optional<Value> list = setting(root, "recipe_" + noun + "s")) {
            listed_ = list->items();
            if (!listed_.empty() && listed_.size() != soups) {
                list->fail(fmt::format("has {} entries for {} soups", listed_.size(), soups));
                listed_.clear();
            }
        }
    }

    /// Each portion's share of the figure for the soup at that place on the menu.
    [[nodiscard]] std::vector<double> shares(const Ingredients& soup, std::size_t index) const {
        const std::optional<Value> whole = flat_ || listed_.empty() ? flat_ : listed_[index];
        const double even = (whole ? figure(*whole) : default_figure) / static_cast<double>(soup.size());
        std::vector<double> result;
        for (const std::string& ingredient : soup) {
            const bool asked = !whole && soup.size() <= stove_portions;
            const std::optional<Value> own = asked ? setting(root_, ingredient + "_" + noun_) : std::nullopt;
            result.push_back(own ? figure(*own) : even);
        }
        return result;
    }

private:
    static double figure(Value value) {
        if (!(value.number() >= 0)) {
            value.fail("must be 0 or more");
        }
        return value.number();
    }

    Value root_;
    std::string noun_;
    std::optional<Value> flat_;
    std::vector<Value> listed_;
};

std::vector<LayoutSoup> read_layout_soups(Value root, std::vector<std::string>& notes) {
    const std::vector<Ingredients> menu = read_layout_menu(root, notes);
    const Figures values(root, "delivery_reward", "value", menu.size());
    const Figures times(root, "cook_time", "time", menu.size());
    std::set<Ingredients> seen;
    std::vector<LayoutSoup> soups;
    for (std::size_t index = 0; index < menu.size() && !root.failed(); ++index) {
        if (!seen.insert(menu[index]).second) {
            notes.push_back(
                fmt::format("left out start_all_orders[{}], which repeats an earlier soup", index));
            continue;
        }
        LayoutSoup& soup = soups.emplace_back();
        for (const double share : values.shares(menu[index], index)) {
            soup.value += share;
        }
        for (const double share : times.shares(menu[index], index)) {
            soup.portions.push_back({menu[index][soup.portions.size()], share});
        }
    }
    return soups;
}

void note_unused_keys(Value root, std::vector<std::string>& notes) {
    std::set<std::string_view> seen;
    for (const auto& [key, value] : root.all_members()) {
        const std::string_view name = key.string();
        const bool blank = value.is(ValueKind::null) || (value.is(ValueKind::array) && value.items().empty());
        if (!seen.insert(name).second) {
            notes.push_back(
                fmt::format("took the last {}, as Python does with a repeated key", in_quotes(name)));
        } else if (!blank && !std::ranges::contains(used_layout_keys, name)) {
            notes.push_back(
                fmt::format("left out {}, which has no counterpart in this game", in_quotes(name)));
        }
    }
}

}  // namespace

Expected<Layout> read_layout(std::string_view text, const std::string& file) {
    Expected<Document> document = parse_python(text, file);
    if (!document) {
        return std::unexpected(document.error());
    }
    const Value root = document->root();
    Layout layout;
    layout.rows = read_layout_grid(root["grid"]);
    layout.grid_place = root["grid"].place();
    layout.soups = read_layout_soups(root, layout.notes);
    note_unused_keys(root, layout.notes);
    return document->finish(std::move(layout));
}

}  // namespace undercooked
