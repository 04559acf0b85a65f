// A short row is a breach, not padded: editors strip no spaces inside quotes, so it is a slip that has
// shifted the rest of the row.
#include "sim/content/grid_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/content/text.hpp"

namespace undercooked {
namespace {

/// The length that most rows have, so that the odd one out is blamed even when it is the first.
std::size_t usual_width(const std::vector<std::u32string>& rows) {
    const auto votes = [&](const std::u32string& row) {
        return std::ranges::count(rows, row.size(), [](const std::u32string& other) { return other.size(); });
    };
    return rows.empty() ? 0 : std::ranges::max_element(rows, {}, votes)->size();
}

class GridReader {
public:
    GridReader(const Legend& legend, LevelSpec& level, Review& review)
        : legend_(&legend), level_(&level), review_(&review) {}

    void read_tile(Value row, Cell cell, char32_t character) {
        TileSpec& tile = level_->grid[cell.y][cell.x];
        if (character >= U'1' && character < U'1' + max_cooks) {
            std::optional<Start>& start = starts_.at(character - U'1');
            if (start) {
                review_->breach(Rule::starts, row, cell,
                                fmt::format("start {} appears twice", utf8(character)));
            } else {
                start = {row, cell};
            }
            tile = {.terrain = Terrain::floor};
        } else if (const auto known = legend_->find(character); known == legend_->end()) {
            const bool digit = character >= U'0' && character <= U'9';
            review_->breach(digit ? Rule::starts : Rule::references, row, cell,
                            in_quotes(utf8(character)) + (digit ? " is no start; they are 1 to 4"
                                                                : " is neither built in nor in the legend"));
        } else if (has_room(row, cell, known->second)) {
            tile = known->second;
        }
    }

    void seat_cooks(Value grid) {
        for (std::size_t seat = 0; seat < starts_.size(); ++seat) {
            if (const std::optional<Start>& start = starts_.at(seat)) {
                if (seat > 0 && !starts_.at(seat - 1)) {
                    review_->breach(Rule::starts, start->row, start->cell,
                                    fmt::format("there is a start {} but no start {}", seat + 1, seat));
                }
                level_->starts.push_back(start->cell);
            }
        }
        if (level_->starts.empty()) {
            review_->breach(Rule::starts, grid, "has no start; mark one with 1");
        }
    }

private:
    /// Counts the tile against the limit on its sort, and blames the first that is over.
    bool has_room(Value row, Cell cell, TileSpec tile) {
        const auto within = [&](int& count, int most, std::string_view nouns) {
            if (++count == most + 1) {
                review_->breach(Rule::ranges, row, cell,
                                fmt::format("more than the limit of {} {}", most, nouns));
            }
            return count <= most;
        };
        if (tile.surface == Surface::gate) {
            return within(gates_, max_gates, "gates");
        }
        if (tile.surface == Surface::portal) {
            return within(portals_, max_portals, "portals");
        }
        return tile.kind == FixtureKind::none ||
               within(fixtures_, max_fixtures, "fixtures, counters included");
    }

    struct Start {
        Value row;
        Cell cell;
    };

    const Legend* legend_;
    LevelSpec* level_;
    Review* review_;
    PerCook<std::optional<Start>> starts_;
    int fixtures_ = 0;
    int gates_ = 0;
    int portals_ = 0;
};

}  // namespace

void review_grid(Value grid, const Legend& legend, LevelSpec& level, Review& review) {
    const std::vector<Value> values = grid.items();
    level.height = static_cast<int>(std::min<std::size_t>(values.size(), max_side));
    std::vector<std::u32string> rows;
    for (int y = 0; y < level.height; ++y) {
        rows.push_back(grid_characters(values[y].string()));
    }
    const std::size_t width = usual_width(rows);
    level.width = static_cast<int>(std::min<std::size_t>(width, max_side));
    if (width < 1 || width > max_side || values.size() > max_side) {
        review.breach(
            Rule::shape, grid,
            fmt::format("is {} wide and {} high; each must be from 1 to {}", width, values.size(), max_side));
    }

    GridReader reader(legend, level, review);
    for (int y = 0; y < level.height; ++y) {
        const std::u32string& row = rows[y];
        if (row.size() != width) {
            review.breach(Rule::shape, values[y], {static_cast<int>(std::min(row.size(), width)), y},
                          fmt::format("this row has {} tiles and the others {}{}", row.size(), width,
                                      row.size() < width ? "; write void as spaces" : ""));
        }
        for (int x = 0; x < static_cast<int>(std::min<std::size_t>(row.size(), max_side)); ++x) {
            reader.read_tile(values[y], {x, y}, row[x]);
            level.width = std::max(level.width, x + 1);
        }
    }
    reader.seat_cooks(grid);
}

}  // namespace undercooked
