// The commands that put the whole campaign in one table: list and axes.
#include <fmt/format.h>

#include <set>

#include "sim/cli/command_line.hpp"
#include "sim/cli/commands.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/level_words.hpp"
#include "sim/content/text.hpp"
#include "sim/plan/flow.hpp"
#include "sim/plan/pace.hpp"

namespace undercooked {
namespace {

/// One level's line, kept both as text under headings and as JSON under the same keys.
struct TableRow {
    std::vector<std::string> headings;
    std::vector<std::string> cells;
    JsonObject json;

    TableRow& add(std::string_view key, const std::string& text, std::string_view value) {
        headings.emplace_back(key);
        cells.push_back(printable(text));
        json.raw(key, value);
        return *this;
    }
    TableRow& text(std::string_view key, const std::string& value) {
        return add(key, value, json_string(value));
    }
    TableRow& number(std::string_view key, double value) {
        const std::string digits = fmt::format("{}", value);
        return add(key, digits, digits);
    }
};

void print_table(const std::vector<TableRow>& rows) {
    std::vector<std::vector<std::string>> lines{rows.front().headings};
    std::ranges::transform(rows, std::back_inserter(lines), &TableRow::cells);
    std::vector<std::size_t> widths(lines[0].size());
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], code_points(line[column]).size());
        }
    }
    for (const std::vector<std::string>& line : lines) {
        std::string text;
        for (std::size_t column = 0; column < line.size(); ++column) {
            text += fmt::format("{:{}}  ", line[column], widths[column]);
        }
        fmt::print("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
    }
}

template <class MakeRow>
int tabulate(const LevelsOptions& options, MakeRow make_row) {
    const Expected<Catalogue> catalogue = load_catalogue(options.dir);
    if (!catalogue) {
        return report_bad_input(catalogue.error(), options.json);
    }
    std::vector<TableRow> rows;
    std::vector<std::string> objects;
    for (const std::shared_ptr<const Kitchen>& kitchen : catalogue->levels) {
        TableRow& row = rows.emplace_back();
        make_row(*kitchen, row.text("id", kitchen->id).number("difficulty", kitchen->difficulty));
        objects.push_back(row.json.line());
    }
    if (options.json) {
        fmt::print("{}\n", JsonObject().flag("ok", true).raw("levels", json_list(objects)).line());
    } else {
        print_table(rows);
    }
    return exit_ok;
}

}  // namespace

int list_levels(const LevelsOptions& options) {
    return tabulate(options, [](const Kitchen& kitchen, TableRow& row) {
        const Level& level = kitchen.level;
        const int fewest = smallest_crew(level);
        row.add("cooks", fmt::format("{}-{}", fewest, level.starts.size()),
                fmt::format("[{}, {}]", fewest, level.starts.size()))
            .add("size", fmt::format("{}x{}", level.width, level.height),
                 fmt::format("[{}, {}]", level.width, level.height))
            .number("time_s", seconds_of(level.time_ticks))
            .text("name", kitchen.name);
    });
}

int show_axes(const LevelsOptions& options) {
    std::set<std::string> seen;
    return tabulate(options, [&](const Kitchen& kitchen, TableRow& row) {
        const Level& level = kitchen.level;
        const std::set<RecipeId> menu(level.orders.menu.begin(), level.orders.menu.end());
        std::vector<std::string> fresh = feature_words(level);
        const std::size_t features = fresh.size();
        for (const RecipeId recipe : menu) {
            fresh.push_back(kitchen.recipe_names[recipe].id);
        }
        std::erase_if(fresh, [&](const std::string& word) { return !seen.insert(word).second; });
        std::vector<std::string> fresh_json;
        std::ranges::transform(fresh, std::back_inserter(fresh_json), json_string);
        const Pace pace = pace_of(level);
        const double target = level.target_score[level.starts.size() - 1];
        row.number("recipes", static_cast<double>(menu.size()))
            .number("features", static_cast<double>(features))
            .number("stops", pace.dish_stops)
            .number("walk", pace.walk_tiles)
            .number("interval_s",
                    seconds_of(level.orders.min_interval_ticks + level.orders.max_interval_ticks) / 2)
            .number("deadline_s", seconds_of(level.orders.deadline_ticks))
            .number("dishes", std::ceil(target / pace.dish_points))
            .number("points_per_min", std::round(60 * target / seconds_of(level.time_ticks)))
            .add("new", fmt::format("{}", fmt::join(fresh, ", ")), json_list(fresh_json));
    });
}

}  // namespace undercooked
