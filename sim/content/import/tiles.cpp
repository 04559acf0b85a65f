#include "sim/content/import/tiles.hpp"

#include <fmt/core.h>

#include <tuple>

#include "sim/content/import/layout.hpp"

namespace undercooked {
namespace {

bool is_layout_start(char c) {
    return c >= '1' && c <= '9';
}

bool is_layout_floor(const std::vector<std::string>& rows, Cell cell) {
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    return y < rows.size() && x < rows[y].size() && (rows[y][x] == ' ' || is_layout_start(rows[y][x]));
}

TileSpec layout_tile(char c) {
    TileSpec tile{.terrain = Terrain::floor};
    for (std::size_t item = 0; item < layout_shelves.size(); ++item) {
        if (c == layout_shelves.at(item).letter) {
            tile.kind = FixtureKind::spawn_shelf;
            tile.item = static_cast<ItemId>(item);
        }
    }
    for (const auto& [letter, kind] : {std::pair{'X', FixtureKind::counter},
                                       {'P', FixtureKind::stove},
                                       {'D', FixtureKind::prep},
                                       {'S', FixtureKind::serve}}) {
        tile.kind = c == letter ? kind : tile.kind;
    }
    tile.solid = tile.kind == FixtureKind::serve;
    return tile;
}

}  // namespace

bool lay_tiles(const std::vector<std::string>& rows, LevelSpec& level, std::vector<std::string>& notes) {
    level.height = static_cast<int>(rows.size());
    level.width = static_cast<int>(rows[0].size());
    std::vector<Cell> counters;
    int surplus = -max_fixtures;
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            const TileSpec tile = level.grid[y][x] = layout_tile(rows[y][x]);
            surplus += tile.kind != FixtureKind::none ? 1 : 0;
            if (tile.kind == FixtureKind::counter) {
                counters.push_back({x, y});
            }
        }
    }
    if (surplus <= 0 || surplus > std::ssize(counters)) {
        return surplus <= 0;
    }
    // Ties are spread over the plan, so that every room keeps some of its counters.
    std::ranges::sort(counters, {}, [&](Cell cell) {
        const auto sides =
            std::ranges::count_if(four_ways, [&](Cell way) { return is_layout_floor(rows, cell + way); });
        return std::tuple(sides, (cell.x + cell.y) % 4, cell.y, cell.x);
    });
    for (const Cell cell : std::span(counters).first(static_cast<std::size_t>(surplus))) {
        level.grid[cell.y][cell.x] = {.terrain = Terrain::wall};
    }
    notes.push_back(
        fmt::format("turned {} counters into walls, as a level holds {} fixtures", surplus, max_fixtures));
    return true;
}

std::vector<LayoutStart> layout_starts(const std::vector<std::string>& rows) {
    std::vector<LayoutStart> starts;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (is_layout_start(rows[y][x])) {
                starts.push_back({rows[y][x], {x, y}});
            }
        }
    }
    std::ranges::sort(starts, {}, &LayoutStart::digit);
    return starts;
}

std::vector<std::string> widened(std::vector<std::string> rows, int x) {
    for (int y = 0; y < std::ssize(rows); ++y) {
        const bool open = is_layout_floor(rows, {x, y}) || is_layout_floor(rows, {x + 1, y});
        rows[y].insert(static_cast<std::size_t>(x) + 1, 1, open ? ' ' : 'X');
    }
    return rows;
}

}  // namespace undercooked
